/** What the parser says about a line that can be read in two ways. */
import type { Range } from '../../tracer/range';
import type { Diagnostic } from '../diagnostic';
import type { Token } from './scanner';
import { change, error, quote, warning } from './wording';

export const countsUp = (range: Range): Diagnostic =>
	warning(
		'petla-w-gore',
		range,
		'Ta pętla liczy w górę, więc może nie wykonać się ani razu. Aby liczyć w dół, napisz „n, n – 1, …, 1” albo „od n w dół do 1”.'
	);

export const arrowOrLess = (range: Range): Diagnostic =>
	warning(
		'strzalka-w-wyrazeniu',
		range,
		'W wyrażeniu „<-” znaczy „mniejsze niż minus…”, a nie przypisanie. Do sprawdzenia równości służy „=”.'
	);

export const commentOrDivision = (range: Range, divisor: string): Diagnostic =>
	warning(
		'komentarz-czy-dzielenie',
		range,
		'Znaki „//” zaczynają komentarz. Dzielenie całkowite to „div”.',
		change(range, `div ${divisor}`)
	);

export function commaInOutput(whole: Token, part: Token): Diagnostic {
	const range = { ...whole.range, endColumn: part.range.endColumn };
	const fraction = `${whole.text}.${part.text}`;
	return warning(
		'przecinek-w-liczbie',
		range,
		`Tutaj ${quote(`${whole.text},${part.text}`)} to dwie osobne wartości. Ułamek zapisz z kropką: ${quote(fraction)}.`,
		change(range, fraction)
	);
}

export const listOrFloor = (range: Range): Diagnostic =>
	warning(
		'lista-czy-podloga',
		range,
		'Nawiasy [ ] tworzą tu listę z jednym elementem. Część całkowitą ilorazu zapisz jako „a div b” albo „⌊a / b⌋”.'
	);

export const listOrThousands = ({ text, range }: Token): Diagnostic =>
	error(
		'lista-bez-przecinkow',
		range,
		`Nie wiadomo, czy ${quote(text)} to jedna liczba, czy kilka. Oddziel elementy przecinkami albo usuń spacje.`,
		change(range, text.replaceAll(' ', ', '))
	);

export const chainOrComparison = (range: Range): Diagnostic =>
	error(
		'przypisanie-czy-porownanie',
		range,
		'Drugi znak „=” może tu nadawać wartość albo porównywać. Napisz „a ← b ← 0”, aby ustawić obie zmienne, albo „a ← (b = 0)”, aby zapamiętać wynik porównania.'
	);

export const inputOrResult = (range: Range): Diagnostic =>
	error(
		'niejasne-podaj',
		range,
		'Samo „podaj” może znaczyć wczytanie albo podanie wyniku. Napisz „wczytaj x” albo „podaj wynik x”.'
	);
