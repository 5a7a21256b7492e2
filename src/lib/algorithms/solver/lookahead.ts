import { bestLetter, livesAfter, markTried, NO_LETTER, type Letter } from './position';
import type { Shelf, WordIds } from './shelf';

/** How many of the commonest letters get the second level of planning, and are tried within it. */
export const BREADTH = 6;
/** On a larger shelf the second level would hold up the first guess for many seconds. */
const MAX_PLANNED_SHELF = 15_000;

/**
 * Counts the candidates that would be lost. Every count takes a `limit` and may stop on reaching
 * it, because a guess that is already no better than another needs no exact figure.
 */
export class Lookahead {
	/** How many letters from the top of a ranking are worth the second level. */
	readonly plannedLetters: number;
	readonly #tried: Letter[];

	constructor(
		private readonly shelf: Shelf,
		tried: readonly Letter[]
	) {
		this.plannedLetters = shelf.all.length <= MAX_PLANNED_SHELF ? BREADTH : 0;
		this.#tried = [...tried];
	}

	/** The untried letters of the candidates: the commonest first, then alphabetically. */
	ranking(ids: WordIds): Letter[] {
		const counts = this.#counts(ids);
		return [...counts.keys()]
			.filter((letter) => counts[letter] > 0)
			.sort((a, b) => counts[b] - counts[a]);
	}

	/**
	 * The losses after guessing `letter`. The rest is played as `kandydaci` would or, if `planned`,
	 * by choosing each later guess from such play-outs.
	 */
	lossesAfter(
		ids: WordIds,
		lives: number,
		letter: Letter,
		planned: boolean,
		limit: number
	): number {
		let losses = 0;
		this.#tried.push(letter);
		for (const [places, group] of this.shelf.split(ids, letter)) {
			losses += this.#losses(group, livesAfter(lives, places), planned, limit - losses);
			if (losses >= limit) break;
		}
		this.#tried.pop();
		return losses;
	}

	#losses(ids: WordIds, lives: number, planned: boolean, limit: number): number {
		if (lives === 0) return ids.length;
		// Each miss strikes out a candidate, so there can be only `ids.length - 1` more.
		if (ids.length <= lives) return 0;
		if (!planned) {
			return this.lossesAfter(ids, lives, bestLetter(this.#counts(ids), 'earlier'), false, limit);
		}
		let best = NO_LETTER;
		let fewest = Infinity;
		for (const letter of this.ranking(ids).slice(0, BREADTH)) {
			const losses = this.lossesAfter(ids, lives, letter, false, fewest);
			if (losses === 0) return 0;
			if (losses < fewest) [best, fewest] = [letter, losses];
		}
		return this.lossesAfter(ids, lives, best, true, limit);
	}

	#counts(ids: WordIds): number[] {
		return markTried(this.shelf.countWords(ids), this.#tried);
	}
}
