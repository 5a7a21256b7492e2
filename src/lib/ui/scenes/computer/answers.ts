import { answerTo, type Answer } from '$lib/algorithms/solver/game';

/**
 * The answers to the letters used so far, as the masked word shows them. A letter that has been
 * neither revealed nor paid for with a life is still being checked, and is left out.
 */
export function answersIn(used: string, masked: string, livesLost: number): Answer[] {
	let misses = 0;
	return [...new Set(used)]
		.map((letter) => answerTo(masked, letter))
		.filter(({ places }) => places.length > 0 || ++misses <= livesLost);
}
