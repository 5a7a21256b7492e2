/** A letter as its place in the solver's alphabet. */
export type Letter = number;
export const NO_LETTER: Letter = -1;

/** Where a letter stands in a word: bit 0 is the first place, and 0 is a miss. */
export type Places = number;

/**
 * What a solver knows after some answers. It is given a length, the lives and answers, and never a
 * secret. A position does not change, so games with the same answers so far can share one.
 */
export interface Position {
	/** The next guess, or `NO_LETTER` once the whole alphabet has been tried. */
	best(): Letter;
	/** A score for each letter of the alphabet; `TRIED` for those already guessed. */
	scores(): number[];
	/** What those scores count. */
	basis(): ScoreBasis;
	/** The words still considered, in the list's order. */
	candidates(): string[];
	/** A word that the solver will spell out from here with no miss, if it is down to one. */
	conclusion(): string | undefined;
	after(letter: Letter, places: Places): Position;
}

export type ScoreBasis =
	/** Occurrences of the letter in the candidates. */
	| 'occurrences'
	/** Candidates that contain the letter. */
	| 'words'
	/** The same two over the whole list, when no candidate is left. */
	| 'listOccurrences'
	| 'listWords'
	/** Candidates that the solver is sure to win if it guesses the letter now. */
	| 'wins'
	/** The chance, from 0 to 1, that the word contains the letter. */
	| 'chance';

export interface Solver {
	readonly alphabet: readonly string[];
	start(length: number, lives: number): Position;
}

export const TRIED = -1;

export function markTried(scores: number[], tried: readonly Letter[]): number[] {
	for (const letter of tried) scores[letter] = TRIED;
	return scores;
}

export function bestLetter(scores: readonly number[], tie: 'earlier' | 'later'): Letter {
	let best = NO_LETTER;
	let top = 0;
	for (let letter = 0; letter < scores.length; letter++) {
		const score = scores[letter];
		if (score > top || (score === top && (best === NO_LETTER || tie === 'later'))) {
			best = letter;
			top = score;
		}
	}
	return best;
}

export function livesAfter(lives: number, places: Places): number {
	return places === 0 ? lives - 1 : lives;
}

export function lazy<T>(make: () => T): () => T {
	let made: T | undefined;
	return () => (made ??= make());
}
