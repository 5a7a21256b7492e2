import type { Program, Routine } from '../pseudocode/tree';
import { expressionsOf, statementsIn, subexpressions } from '../pseudocode/walk';
import type { Trace } from '../tracer/trace';
import type { Secrets } from './lesson';

/** A game's secrets, applied to one run of its listing, edited or not. */
export class Veil {
	readonly variables: ReadonlySet<string>;
	private readonly lines = new Set<number>();

	constructor(
		private readonly secrets: Secrets,
		program: Program,
		private readonly trace: Trace
	) {
		this.variables = new Set(secrets.variables);
		// What a secret routine calls would show the same path, so it is secret too.
		const names = new Set(secrets.routines);
		const routines = new Map<string, Routine>(program.routines.map((one) => [one.name, one]));
		for (const name of names) {
			for (const statement of statementsIn(routines.get(name)?.body ?? [])) {
				this.lines.add(statement.range.line);
				for (const node of expressionsOf(statement).flatMap((part) => subexpressions(part))) {
					if (node.kind === 'call') names.add(node.name);
				}
			}
		}
	}

	/** Whether a step lies inside a secret routine. The last step always shows. */
	hides(step: number): boolean {
		return this.lines.has(this.trace.steps.lineAt(step)) && step < this.trace.length;
	}

	/** Whether the round has ended at this step, so that nothing is secret. */
	isLiftedAt(step: number): boolean {
		if (step === this.trace.length && this.trace.status === 'finished') return true;
		const next = this.trace.askAfter(step);
		return next !== undefined && next.ask.name === this.secrets.betweenRounds;
	}
}
