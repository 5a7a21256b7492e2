import { describe, expect, test } from 'vitest';
import { answerTo, createSolver, playGame, STRATEGIES, strikeReason } from '$lib/algorithms/solver';
import { wordListOf } from '$lib/algorithms/words';
import { lettersOf, mixedSecrets, randomList, SEEDS } from './lists';
import { plainGame } from './plain';

describe.each(['wystapienia', 'kandydaci'])('%s', (strategy) => {
	test.each(SEEDS)('guesses, scores and narrows as the plain version does (seed %i)', (seed) => {
		const list = randomList(seed);
		const solver = createSolver(strategy, list);
		for (const secret of mixedSecrets(list, seed)) {
			const fast = playGame(solver, secret, 3 * seed);
			const plain = plainGame(strategy, list, secret, 3 * seed);
			expect(lettersOf(fast)).toBe(plain.turns.map(({ letter }) => letter).join(''));
			expect([fast.outcome === 'won', fast.misses]).toEqual([plain.won, plain.misses]);
			plain.turns.forEach(({ score, remaining }, turn) => {
				const tried = lettersOf(fast).slice(0, turn);
				expect(fast.turns[turn].remaining).toEqual(remaining);
				expect(fast.turns[turn].scores).toEqual(
					list.alphabet.map((letter) => ({
						letter,
						score: tried.includes(letter) ? null : score(letter)
					}))
				);
			});
		}
	});
});

test('a tie goes to the later letter or the earlier one, in Polish order', () => {
	const list = wordListOf(['ĄBZŻ']);
	expect(lettersOf(playGame(createSolver('wystapienia', list), 'ĄBZŻ', 1))).toBe('ŻZBĄ');
	expect(lettersOf(playGame(createSolver('kandydaci', list), 'ĄBZŻ', 1))).toBe('ĄBZŻ');
});

test('a turn tells the word so far, the lives and what the scores count', () => {
	const solver = createSolver('kandydaci', wordListOf(['KOT', 'KOS', 'LAS']));
	const { turns } = playGame(solver, 'SOS', 2);
	expect(turns.map(({ pattern, lives, basis }) => [pattern, lives, basis])).toEqual([
		['___', 1, 'words'],
		['___', 0, 'words']
	]);
	expect(playGame(solver, 'SOS', 3).turns.slice(2)).toMatchObject([
		{ basis: 'listWords', pattern: '_O_', candidates: [] },
		{ answer: { letter: 'S', places: [1, 3] }, pattern: 'SOS', lives: 1 }
	]);
});

describe.each(STRATEGIES)('%s', (strategy) => {
	const list = randomList(7);
	const solver = createSolver(strategy, list);

	test('gives the same guess to any two secrets that have answered alike', () => {
		const guesses = new Map();
		for (const secret of mixedSecrets(list, 7)) {
			let known = `${secret.length}`;
			for (const { answer } of playGame(solver, secret, 4).turns) {
				expect(guesses.get(known) ?? answer.letter).toBe(answer.letter);
				guesses.set(known, answer.letter);
				known += ` ${answer.letter}${answer.places}`;
			}
		}
	});

	test('always guesses a letter with the top score', () => {
		for (const secret of mixedSecrets(list, 7)) {
			for (const { scores, answer } of playGame(solver, secret, 3).turns) {
				const top = Math.max(...scores.map(({ score }) => score ?? -1));
				expect(scores).toContainEqual({ letter: answer.letter, score: top });
			}
		}
	});

	test('runs out of letters on a word from another alphabet', () => {
		const game = playGame(solver, 'AXA', 20);
		expect(game.outcome).toBe('outOfLetters');
		expect([...lettersOf(game)].sort()).toEqual([...list.alphabet].sort());
		expect(game.turns.at(-1).pattern).toBe('A_A');
	});

	test('plays the longest word, and refuses what is no game', () => {
		expect(playGame(solver, 'ŻAK'.repeat(10), 20).outcome).toBe('won');
		expect(() => playGame(solver, 'A'.repeat(31), 8)).toThrow(RangeError);
		expect(() => playGame(solver, '', 8)).toThrow(RangeError);
		expect(() => playGame(solver, 'A', 0)).toThrow(RangeError);
	});

	test('has a reason for exactly the words that it struck out', () => {
		for (const secret of mixedSecrets(list, 7)) {
			const { turns } = playGame(solver, secret, 4);
			const answers = turns.map(({ answer }) => answer);
			for (const word of turns[0].candidates) {
				const struckAt = turns.findIndex(({ remaining }) => !remaining.includes(word));
				expect(strikeReason(strategy, word, answers)?.turn ?? -1).toBe(struckAt);
			}
		}
	});
});

test.each([
	['kandydaci', 'LAMY', { kind: 'lacksRevealed', turn: 1, letter: 'A', place: 4 }],
	['kandydaci', 'MEWA', { kind: 'hasMissed', turn: 0, letter: 'E', place: 2 }],
	['kandydaci', 'AAMA', { kind: 'hasExtra', turn: 1, letter: 'A', place: 1 }],
	['wystapienia', 'MEWA', { kind: 'lacksRevealed', turn: 1, letter: 'A', place: 2 }],
	['wystapienia', 'EAAA', undefined]
])('why %s strikes out %s when the word is ŻABA', (strategy, word, reason) => {
	const answers = [answerTo('ŻABA', 'E'), answerTo('ŻABA', 'A')];
	expect(strikeReason(strategy, word, answers)).toEqual(reason);
});
