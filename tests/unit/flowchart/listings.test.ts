import { expect, test } from 'vitest';
import { allCharts } from '../../../src/lib/flowchart/svg';
import { parse } from '../../../src/lib/pseudocode/parse';
import { chartsOf } from './charts';
import { crossingsOf, faultsOf } from './rules';

const chain = (arms: number) =>
	Array.from({ length: arms }, (_, k) => `jeżeli x = ${k}\n  wypisz ${k}`).join(
		'\nw przeciwnym razie '
	);

test('a break from deep in a branch crosses nothing', () => {
	const [chart] = chartsOf(`dopóki a > 0
  jeżeli a = 1
    jeżeli b = 2
      przerwij
    b ← 2
  w przeciwnym razie
    a ← a - 1`);
	expect([faultsOf(chart), crossingsOf(chart)]).toEqual([[], 0]);
});

test('an else-if chain gets no wider as it grows, and its edges no more bent', () => {
	const [[short], [long]] = [chartsOf(chain(11)), chartsOf(chain(99))];
	expect(long.width).toBe(short.width);
	expect(Math.max(...long.edges.map(({ points }) => points.length))).toBeLessThanOrEqual(6);
});

test.each(['dopóki a\nb ← 1', 'jeżeli a\nb ← 1', 'powtarzaj\naż a', 'przerwij\nb ← 1'])(
	'the unfinished listing %j is still drawn cleanly',
	(listing) => {
		const [chart] = allCharts(parse(listing).program, 'listing');
		expect(faultsOf(chart)).toEqual([]);
	}
);
