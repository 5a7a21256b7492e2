/** The few functions that a Python program may need beside the listing's own. */
import { allNodes } from '../analysis/facts';
import { notes } from '../messages';
import type { Draft } from '../writing/draft';
import { coloursOf } from '../writing/expressions';

export function realText(draft: Draft): string {
	draft.imports.add('from decimal import Decimal');
	return draft.helper(
		'napis_liczby',
		(name) => `def ${name}(x):
	"""Liczba zapisana jak w pseudokodzie: 4, a nie 4.0."""
	if x == 0:
		return "0"
	postac = "f" if 1e-6 <= abs(x) < 1e21 else "e"
	return format(Decimal(str(x)).normalize(), postac)`
	);
}

/** `cell` writes one cell, which is called `x`. */
export function listText(draft: Draft, cell: string, sparse: boolean): string {
	const dense = (name: string): string => `def ${name}(tablica):
	return "[" + ", ".join(${cell} for x in tablica) + "]"`;
	const loose = (name: string): string => `def ${name}(tablica):
	"""Komórki od pierwszej do ostatniej; znak ? oznacza pustą."""
	indeksy = range(min(tablica, default=1), max(tablica, default=0) + 1)
	komorki = [tablica.get(i) for i in indeksy]
	return "[" + ", ".join("?" if x is None else ${cell} for x in komorki) + "]"`;
	return draft.helper('napis_tablicy', sparse ? loose : dense, cell + sparse);
}

export const sparseSize = (draft: Draft): string =>
	draft.helper(
		'rozmiar',
		(name) => `def ${name}(tablica):
	return max(tablica) - min(tablica) + 1 if tablica else 0`
	);

export const sparseCells = (draft: Draft): string =>
	draft.helper(
		'komorki',
		(name) => `def ${name}(tablica):
	return [tablica[i] for i in sorted(tablica)]`
	);

export function readKey(draft: Draft): string {
	for (const module of ['sys', 'termios', 'tty']) draft.imports.add(`import ${module}`);
	draft.notes.add(notes.terminal);
	return draft.helper(
		'wczytaj_klawisz',
		(name) => String.raw`def ${name}():
	"""Czeka na strzałkę. Z pliku czyta słowo: gora, dol, lewo albo prawo."""
	if not sys.stdin.isatty():
		return input()
	strzalki = {"[A": "gora", "[B": "dol", "[C": "prawo", "[D": "lewo"}
	sys.stdout.flush()
	ustawienia = termios.tcgetattr(sys.stdin)
	try:
		tty.setcbreak(sys.stdin, termios.TCSANOW)
		znaki = ""
		while znaki not in strzalki:
			znaki = znaki[-1:] + sys.stdin.read(1)
		return strzalki[znaki]
	finally:
		termios.tcsetattr(sys.stdin, termios.TCSANOW, ustawienia)`
	);
}

export const SCREEN = {
	wyczyśćEkran: (name: string): string => String.raw`def ${name}():
	print("\033[0m\033[2J\033[H", end="")`,
	ustawKursor: (name: string): string => String.raw`def ${name}(kolumna, wiersz):
	print(f"\033[{wiersz};{kolumna}H", end="")`,
	ustawTło: (name: string, { facts }: Draft): string => String.raw`def ${name}(kolor):
	kody = {
${coloursOf(allNodes(facts))
	.map(([colour, code]) => `\t\t"${colour}": "${code}",\n`)
	.join('')}	}
	print(f"\033[{kody[kolor]}m", end="")`
};
