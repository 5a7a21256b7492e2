import type { Program } from '$lib/pseudocode/tree';
import { expressionsOf, placesOf, statementsIn, subexpressions } from '$lib/pseudocode/walk';

/** Whether any routine calls itself, directly or through others. */
export function isRecursive({ routines }: Program): boolean {
	const callees = new Map(
		routines.map(({ name, body }) => [
			name,
			statementsIn(body)
				.flatMap((statement) => [...placesOf(statement), ...expressionsOf(statement)])
				.flatMap((part) => subexpressions(part))
				.flatMap((part) => (part.kind === 'call' ? [part.name] : []))
		])
	);
	// Routines that call none of the rest are struck off, until only cycles and their callers stay.
	for (let before = Infinity; callees.size < before;) {
		before = callees.size;
		for (const [name, called] of callees)
			if (!called.some((callee) => callees.has(callee))) callees.delete(name);
	}
	return callees.size > 0;
}
