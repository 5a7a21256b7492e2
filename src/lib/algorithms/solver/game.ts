import { NO_LETTER, TRIED, type Position, type ScoreBasis, type Solver } from './position';
import { checkedLength } from './shelf';

export interface Answer {
	letter: string;
	/** Where the letter stands, counted from 1 as in the listings. Empty for a miss. */
	places: readonly number[];
}

export interface LetterScore {
	letter: string;
	/** Null for a letter that has been tried. */
	score: number | null;
}

export interface Turn {
	/** Every letter of the alphabet, as scored before this guess. */
	scores: LetterScore[];
	basis: ScoreBasis;
	answer: Answer;
	/** The candidates that were scored, and those that the answer left. `kontekst` keeps none. */
	candidates: readonly string[];
	remaining: readonly string[];
	/** The word so far, with `_` for a blank, and the lives left, both after the answer. */
	pattern: string;
	lives: number;
}

/** `outOfLetters` is a loss too: the word has a letter that no word of the list has. */
export type Outcome = 'won' | 'lost' | 'outOfLetters';

export interface Game {
	turns: Turn[];
	outcome: Outcome;
	misses: number;
}

export function answerTo(secret: string, letter: string): Answer {
	const places = [...secret].flatMap((other, index) => (other === letter ? [index + 1] : []));
	return { letter, places };
}

/** Referees one game, working out a guess only when it is asked for. The secret stays here. */
export function* playTurns(
	solver: Solver,
	secret: string,
	lives: number
): Generator<Turn, Outcome> {
	const pattern = new Array<string>(checkedLength(secret.length)).fill('_');
	let blanks = pattern.length;
	let position = solver.start(secret.length, checkedLives(lives));
	let remaining = position.candidates();
	while (blanks > 0 && lives > 0) {
		const scores = letterScores(solver, position);
		const basis = position.basis();
		const guess = position.best();
		if (guess === NO_LETTER) return 'outOfLetters';

		const answer = answerTo(secret, solver.alphabet[guess]);
		for (const place of answer.places) pattern[place - 1] = answer.letter;
		blanks -= answer.places.length;
		if (answer.places.length === 0) lives--;

		const candidates = remaining;
		const places = answer.places.reduce((bits, place) => bits | (1 << (place - 1)), 0);
		position = position.after(guess, places);
		remaining = position.candidates();
		yield { scores, basis, answer, candidates, remaining, pattern: pattern.join(''), lives };
	}
	return blanks === 0 ? 'won' : 'lost';
}

export function playGame(solver: Solver, secret: string, lives: number): Game {
	const turns: Turn[] = [];
	const game = playTurns(solver, secret, lives);
	let step = game.next();
	for (; !step.done; step = game.next()) turns.push(step.value);
	return { turns, outcome: step.value, misses: lives - (turns.at(-1)?.lives ?? lives) };
}

export function checkedLives(lives: number): number {
	if (Number.isInteger(lives) && lives >= 1) return lives;
	throw new RangeError(`A game needs a whole number of lives from 1 up, not ${lives}.`);
}

function letterScores({ alphabet }: Solver, position: Position): LetterScore[] {
	return position
		.scores()
		.map((score, letter) => ({ letter: alphabet[letter], score: score === TRIED ? null : score }));
}
