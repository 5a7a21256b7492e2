import { expect, test } from 'vitest';
import { withoutPrintedNumbers } from '../../../src/lib/exercises/numbering';
import { judge } from '../../../src/lib/exercises/quiz/answers';
import { lineFinder } from '../../../src/lib/exercises/quiz/lines';
import type { Question } from '../../../src/lib/exercises/quiz/question';
import { REFUSALS } from '../../../src/lib/exercises/quiz/texts';
import { pasted } from './runs';

test.each(['#.', '#)', '#', 'Krok #:', 'K0#:'])(
	'a line printed as %s is named by that number or by the page’s',
	async (label) => {
		const steps = ['a ← 1', 'b ← 2', 'wypisz a + b'];
		const numbered = steps.map((text, at) => `${label.replace('#', String(at + 1))} ${text}`);
		const source = ['Dane:', 'brak', 'Wynik:', 'suma', 'Algorytm:', ...numbered].join('\n');
		const lines = lineFinder(await pasted('', { source }));
		const verdict = (typed: string) => judge({ kind: 'line', answer: 7 } as Question, typed, lines);

		expect(['7', '2', 'krok 2'].map(verdict)).toEqual(Array(3).fill({ isRight: true }));
		expect(['6', '1', '3'].map(verdict)).toEqual(Array(3).fill({ isRight: false }));
		expect(verdict('4')).toEqual({ refusal: REFUSALS.noStep });
	}
);

test('a worksheet drops printed numbers, and keeps the nesting and the code’s own numbers', () => {
	const lines = ['1. jeżeli n > 0', '1.1.   k1 ← (n +', '   2) * 3', 'Krok 2: wypisz 12.5'];
	expect(withoutPrintedNumbers(lines)).toEqual([
		'   jeżeli n > 0',
		'       k1 ← (n +',
		'   2) * 3',
		'        wypisz 12.5'
	]);
});
