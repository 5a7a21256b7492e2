import type { Random } from '../tracer/random';

/** Quiz links depend on this exact order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const result = [...items];
	for (let at = result.length - 1; at > 0; at--) {
		const other = random(at + 1);
		[result[at], result[other]] = [result[other], result[at]];
	}
	return result;
}
