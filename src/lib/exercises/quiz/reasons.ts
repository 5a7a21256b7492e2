import { explain, type Clause } from '../../pseudocode/explanation/explain';
import { allStatements, isLoop, linesOf } from '../../pseudocode/walk';
import type { Recorded } from '../recorded';
import { isTest } from './lines';
import type { Question } from './question';
import { JUMPS } from './texts';

export interface Reason {
	line: number;
	clauses: Clause[];
}

/** The steps that settle a question, with their values put in. */
export function reasonsFor(
	{ trace, program, rerunner, veil }: Recorded,
	{ kind, from, step }: Question,
	base: number
): Reason[] {
	const steps =
		kind === 'line' ? [from] : Array.from({ length: step - from }, (_, at) => from + 1 + at);
	return steps.map((at) => {
		const state = trace.stateAt(at);
		const clauses = explain(rerunner.observe(state), program, base, veil?.variables);
		return { line: state.line, clauses };
	});
}

/** Why the run went on where it did, unless the answer of a test says it all. */
export function jumpOf(
	{ trace, program, rerunner }: Recorded,
	{ kind, from, step, line }: Question
): string | undefined {
	const { steps } = trace;
	if (kind !== 'line') return undefined;
	if (steps.calls(from)) return JUMPS.call;
	if (steps.depthAt(step) < steps.depthAt(from)) return JUMPS.back;
	const last = rerunner.observe(trace.stateAt(from)).at(-1)?.action.statement;
	if (last?.kind === 'break') return JUMPS.out;
	const next = steps.lineAt(step);
	const closesPass = allStatements(program).some((loop) => {
		const { first, last } = linesOf(loop);
		return isLoop(loop) && loop.range.line === next && first <= line && line <= last;
	});
	if (closesPass) return JUMPS.again;
	return last && !isTest(last) ? JUMPS.skip : undefined;
}
