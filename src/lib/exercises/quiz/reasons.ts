import { explain, type Clause } from '../../pseudocode/explanation/explain';
import type { Recorded } from '../recorded';
import type { Question } from './question';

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
