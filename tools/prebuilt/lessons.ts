/** Parses and colours every shipped listing. */
import { GAME_IDS, loadLesson } from '../../src/lib/algorithms/catalogue';
import { EXAMPLES } from '../../src/lib/algorithms/examples';
import { openingRun } from '../../src/lib/algorithms/launch';
import type { Lesson } from '../../src/lib/algorithms/lesson';
import { originalListing } from '../../src/lib/algorithms/settings';
import { parse, parseExpression } from '../../src/lib/pseudocode/parse';
import { colour } from '../../src/lib/ui/colouring/highlighter';
import type { Prebuilt } from '../../src/lib/ui/session/prebuilt';
import { packRanges, type Packed } from '../../src/lib/ui/session/ranges';

async function prebuild(lesson: Lesson): Promise<Prebuilt> {
	const run = openingRun(lesson, 1);
	const variants = (lesson.choices ?? []).flatMap(({ name, options }) =>
		options.map(({ value }) => ({ ...run, settings: { [name]: value } }))
	);
	const sources = [...new Set([run, ...variants].map((one) => originalListing(lesson, one)))];
	const parsed = sources.map((source) => parse(source));
	const problem = parsed.flatMap(({ diagnostics }) => diagnostics).at(0);
	if (problem) throw new Error(`${lesson.id}, line ${problem.range.line}: ${problem.message}`);

	const programs = parsed.map(({ program }) => program);
	const texts = [...run.data.map(([, text]) => text), run.call];
	return {
		programs,
		expressions: texts.flatMap((text): Prebuilt['expressions'] => {
			const { expression } = parseExpression(text, text === run.call ? programs[0].routines : []);
			return expression ? [[text, expression]] : [];
		}),
		colours: await colour(sources.join('\n'), 'pseudokod')
	};
}

async function prebuildAll(ids: string[]): Promise<Record<string, Packed>> {
	const all: Record<string, Packed> = {};
	for (const id of ids) {
		const lesson = await loadLesson(id);
		if (lesson) all[id] = packRanges(await prebuild(lesson));
	}
	return all;
}

export const games = await prebuildAll(GAME_IDS);
export const examples = await prebuildAll(EXAMPLES.map(({ id }) => id));
