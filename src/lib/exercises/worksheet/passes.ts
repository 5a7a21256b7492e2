/** Which part of a run a worksheet's table covers. */
import type { Loop } from '../../pseudocode/tree';
import type { Recorded } from '../recorded';
import { loopsOf } from '../table/loops';
import { rowsOf, type Row } from '../table/rows';

const PASSES_SEARCHED = 2000;
const LOOPS_SEARCHED = 30;
const STEPS_SEARCHED = 100_000;
/** A pass of more steps than this is no work for a pencil. */
const LONGEST_PASS = 150;

/** The first steps of the run, or the first passes of the loop's fullest single execution. */
export function rowsForSheet(
	recorded: Recorded,
	loop: Loop | undefined,
	count: number,
	limit = Infinity
): Row[] {
	// The step that fails has no values to ask for.
	const { failure, length } = recorded.trace;
	const to = Math.min(limit, failure ? length - 1 : length);
	if (!loop) return rowsOf(recorded, undefined, { from: 1, to }, count);
	const byDepth = new Map<number, Row[]>();
	let best: Row[] = [];
	for (const row of rowsOf(recorded, loop, { from: 1, to }, PASSES_SEARCHED)) {
		const execution = row.pass === 1 ? [] : (byDepth.get(row.depth) ?? []);
		byDepth.set(row.depth, execution);
		if (execution.push(row) > best.length) best = execution;
		if (best.length === count) break;
	}
	return best;
}

/** The loop whose passes are short enough to trace and go through the most lines. */
export function bestLoop(recorded: Recorded): Loop | undefined {
	const { steps } = recorded.trace;
	let best: { loop?: Loop; score: number } = { score: 0 };
	for (const loop of loopsOf(recorded.program).slice(0, LOOPS_SEARCHED)) {
		const rows = rowsForSheet(recorded, loop, 8, STEPS_SEARCHED);
		const short = rows.filter(({ first, step }) => step - first < LONGEST_PASS);
		if (rows.length < 2 || short.length < rows.length / 2) continue;
		const lines = new Set<number>();
		for (const { first, step } of short)
			for (let at = first; at <= step; at++) lines.add(steps.lineAt(at));
		if (lines.size > best.score) best = { loop, score: lines.size };
	}
	return best.loop;
}
