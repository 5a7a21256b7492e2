import { wordListOf } from '$lib/algorithms/words';
import { seededRandom } from '$lib/tracer/random';

export const SEEDS = [1, 2, 3, 4, 5];

/** Few letters and short words, so that ties, repeated letters and lost games are common. */
export function randomWords(seed, count, letters = 'AĄBCĆKLŁOÓZŻ') {
	const random = seededRandom(seed);
	const letter = () => letters[Math.min(random(letters.length), random(letters.length))];
	return Array.from({ length: count }, () =>
		Array.from({ length: 1 + random(5) }, letter).join('')
	);
}

export const randomList = (seed, count = 200) => wordListOf(randomWords(seed, count));

/** Some of the list, some words off it, one with a foreign letter and one of a length it lacks. */
export function mixedSecrets(list, seed) {
	const offList = randomWords(seed + 100, 30);
	return [
		...new Set([...list.words.filter((_, i) => i % 3 === 0), ...offList, 'AXA', 'ABAKABAKA'])
	];
}

export const lettersOf = ({ turns }) => turns.map(({ answer }) => answer.letter).join('');
