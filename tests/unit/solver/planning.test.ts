import { expect, test } from 'vitest';
import { answerTo, createSolver, playGame, runTournament } from '$lib/algorithms/solver';
import { BREADTH } from '$lib/algorithms/solver/lookahead';
import { wordListOf } from '$lib/algorithms/words';
import { randomList, SEEDS } from './lists';

/** The search with no pruning and no short cuts: the wins at each level of planning. */
function plainPlanner(alphabet) {
	function ranking(words, tried) {
		const count = (letter) => words.filter((word) => word.includes(letter)).length;
		const useful = alphabet.filter((letter) => !tried.includes(letter) && count(letter) > 0);
		return useful.sort((a, b) => count(b) - count(a));
	}
	function winsAfter(words, tried, lives, letter, level) {
		const answerOf = (word) => answerTo(word, letter).places.join();
		return [...new Set(words.map(answerOf))].reduce((sum, answer) => {
			const group = words.filter((word) => answerOf(word) === answer);
			return sum + wins(group, tried + letter, answer ? lives : lives - 1, level);
		}, 0);
	}
	function wins(words, tried, lives, level) {
		const letters = ranking(words, tried).slice(0, level === 0 ? 1 : BREADTH);
		if (lives === 0) return 0;
		if (letters.length === 0) return words.length;
		const values = letters.map((letter) => winsAfter(words, tried, lives, letter, 0));
		if (level === 0) return values[0];
		return winsAfter(words, tried, lives, letters[values.indexOf(Math.max(...values))], level);
	}
	return { ranking, winsAfter };
}

test.each(SEEDS)('scores and ties agree with an unpruned search (seed %i)', (seed) => {
	const list = randomList(seed, 120);
	const { ranking, winsAfter } = plainPlanner(list.alphabet);
	const solver = createSolver('planowanie', list);
	for (const secret of list.words.filter((_, i) => i % 15 === 0)) {
		let [tried, lives] = ['', 2];
		for (const turn of playGame(solver, secret, lives).turns) {
			const letters = ranking(turn.candidates, tried);
			const values = letters.map((letter, rank) =>
				winsAfter(turn.candidates, tried, lives, letter, rank < BREADTH ? 1 : 0)
			);
			const scoreOf = (letter) => turn.scores[list.alphabet.indexOf(letter)].score;
			expect(letters.map(scoreOf)).toEqual(values);
			expect(turn.answer.letter).toBe(letters[values.indexOf(Math.max(...values))]);
			[tried, lives] = [tried + turn.answer.letter, turn.lives];
		}
	}
});

test.each(SEEDS)('wins at least as many as kandydaci (seed %i)', (seed) => {
	const list = randomList(seed, 400);
	for (const lives of [1, 2, 3]) {
		const winsOf = (strategy) => runTournament({ strategy, list, lives }).wins;
		expect(winsOf('planowanie')).toBeGreaterThanOrEqual(winsOf('kandydaci'));
	}
});

test('hands over to kontekst, with the answers so far, when no candidate is left', () => {
	const list = wordListOf(['KOTY', 'KOSY', 'LASKA', 'MASKA', 'KASK']);
	const { turns, outcome } = playGame(createSolver('planowanie', list), 'MASA', 8);
	const handOver = turns.findIndex(({ candidates }) => candidates.length === 0);
	expect(outcome).toBe('won');
	expect(turns.map(({ basis }) => basis)).toEqual(
		turns.map((_, turn) => (turn < handOver ? 'wins' : 'chance'))
	);
	expect(turns[handOver].scores.filter(({ score }) => score === null)).toHaveLength(handOver);
});
