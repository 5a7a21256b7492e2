import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Wording } from '../../../src/lib/flowchart/chart';
import { wrap } from '../../../src/lib/flowchart/wrap';
import { chartsOf } from './charts';

const boxesOf = (listing: string, wording?: Wording) =>
	chartsOf(listing, wording)[0].boxes.filter(({ shape }) => shape !== 'terminal');
const wordsOf = (listing: string, wording?: Wording) =>
	boxesOf(listing, wording).map(({ text }) => text.join(' '));

test.each([
	['x ← a ≠ b oraz nie c', 'x := (a <> b) and not c'],
	['x ← nie a ≤ b', 'x := not (a <= b)'],
	['x ← (a lub b) oraz prawda', 'x := (a or b) and true'],
	['x ← 0 ≤ i < n', 'x := (0 <= i) and (i < n)'],
	['x ← a - (b - c) * -d', 'x := a - (b - c) * (-d)'],
	['x ← a - (b + c)', 'x := a - (b + c)'],
	['x ← 2 ^ k mod 3', 'x := power(2, k) mod 3'],
	['x ← 87654321012345678', 'x := 87654321012345678'],
	['pm[i][j] ← losuj(rozmiar(s))', 'pm[i, j] := random(length(s))'],
	['wypisz "it\'s", x', "writeln('it''s', x)"],
	['s ← wczytaj ciąg znaków', 'readln(s)'],
	['c ← wczytaj klawisz', 'c := readkey'],
	['ustawKursor(2, i + 2)', 'gotoxy(2, i + 2)'],
	['wyczyśćEkran()', 'clrscr'],
	['a ↔ b', 'swap(a, b)'],
	['A[0..k-1] – tablica', 'A: array[0..k - 1]'],
	['zakończ', 'exit'],
	['funkcja f(n)\n  zwróć n', 'f := n']
])('%s is worded as %s', (listing, words) => {
	expect(wordsOf(listing)).toEqual([words]);
});

test('a counting loop is set, test and advance, in either direction', () => {
	const up = 'dla i = 1, 3, ..., n wykonuj\n  wypisz i';
	const down = 'dla i = n, n - 1, ..., 1 wykonuj\n  wypisz i';
	expect(wordsOf(up)).toEqual(['i := 1', 'i <= n', 'writeln(i)', 'i := i + 2']);
	expect(wordsOf(down, 'listing')).toEqual(['i ← n', 'i ≥ 1', 'wypisz i', 'i ← i - 1']);
});

test("the listing's own words keep their brackets", () => {
	const listing = 'wczytaj a, b\njeżeli (a > 1) oraz (b < 2) to a <- (a + 1) * (b)';
	expect(wordsOf(listing, 'listing')).toEqual([
		'wczytaj a',
		'wczytaj b',
		'(a > 1) oraz (b < 2)',
		'a <- (a + 1) * (b)'
	]);
});

test('a call doubles the sides of any box but a diamond', () => {
	const listing =
		'funkcja f(n)\n  zwróć n\nA[f(1)] ← 1\njeżeli f(2) > 0\n  wypisz f(3)\nwypisz 4\nx ← 5';
	expect(boxesOf(listing).map(({ shape, calls }) => [shape, calls])).toEqual([
		['call', 'f'],
		['decision', 'f'],
		['call', 'f'],
		['io', undefined],
		['operation', undefined]
	]);
});

test("a routine's START shows its header, and an empty main program has no chart", () => {
	const charts = chartsOf('procedura Ruch(var x, y)\n  x ← y');
	expect(charts.map(({ boxes }) => boxes[0].text)).toEqual([['START', 'Ruch(var x, y)']]);
});

test('lines break between the loosest parts', () => {
	expect(wrap('(i >= 0) and (i <= n)', 16)).toEqual(['(i >= 0)', 'and (i <= n)']);
	expect(wrap('nadpisane[i] := odgadywane[1]', 24)).toEqual(['nadpisane[i] :=', 'odgadywane[1]']);
});

test('wrapping loses nothing but spaces', () => {
	fc.assert(
		fc.property(fc.string({ maxLength: 200, size: 'max' }), (text) => {
			expect(wrap(text, 16).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
		}),
		{ seed: 2026 }
	);
});

test("the listing's own words are whole where a line wraps or a value is implied", () => {
	const wrapped = 'jeżeli a > 0 oraz\n    b > 0\n  x ← a +\n    b';
	expect(wordsOf(wrapped, 'listing')).toEqual(['a > 0 oraz b > 0', 'x ← a + b']);
	expect(wordsOf('powtórz 3 razy\n  x ← 1', 'listing')[0]).toMatch(/← 1$/);
});
