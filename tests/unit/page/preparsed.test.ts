import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLesson } from '../../../src/lib/algorithms/catalogue';
import { listingOf, openingRun } from '../../../src/lib/algorithms/launch';
import { preparsedParser } from '../../../src/lib/algorithms/preparsed';
import { parse, parseExpression } from '../../../src/lib/pseudocode/parse';
import type { Prebuilt } from '../../../src/lib/ui/session/prebuilt';
import { unpackRanges } from '../../../src/lib/ui/session/ranges';
import { examples, games } from '../../../tools/prebuilt/lessons';

// As the page gets them.
const PREBUILT = Object.fromEntries(
	Object.entries({ ...games, ...examples }).map(([id, packed]) => [
		id,
		unpackRanges<Prebuilt>(packed)
	])
);

test.each(Object.keys(PREBUILT))('%s is prebuilt as the parser reads it', async (id) => {
	const lesson = (await loadLesson(id))!;
	const settings = fc.record(
		Object.fromEntries([
			...(lesson.constants ?? []).map(({ name, min, max }) => [
				name,
				fc.integer({ min, max }).map(String)
			]),
			...(lesson.choices ?? []).map(({ name, options }) => [
				name,
				fc.constantFrom(...options.map(({ value }) => value))
			])
		])
	);
	const law = fc.property(settings, (settings) => {
		const run = { ...openingRun(lesson, 1), settings };
		const source = listingOf(lesson, run);
		const parser = preparsedParser(PREBUILT[id], source, run)!;
		const parsed = parse(source);
		expect(parser.parse(source)).toEqual(parsed);
		for (const [, text] of run.data)
			expect(parser.parseExpression(text)).toEqual(parseExpression(text));
		if (run.call)
			expect(parser.parseExpression(run.call)).toEqual(
				parseExpression(run.call, parsed.program.routines)
			);
	});
	fc.assert(law, { seed: 1, numRuns: 12 });
});

test('any other listing, data or call needs the parser', async () => {
	const lesson = (await loadLesson('wisielec'))!;
	const run = openingRun(lesson, 1);
	const source = listingOf(lesson, run);
	for (const edited of [
		source.replace('← 10', '← 10 + 1'),
		source.replace('> 0', '> 1'),
		`${source}x ← 1`,
		''
	])
		expect(preparsedParser(PREBUILT.wisielec, edited, run)).toBeUndefined();
	expect(
		preparsedParser(PREBUILT.wisielec, source, { ...run, data: [['n', '5']] })
	).toBeUndefined();
	expect(preparsedParser(PREBUILT.wisielec, source, { ...run, call: 'f()' })).toBeUndefined();
});
