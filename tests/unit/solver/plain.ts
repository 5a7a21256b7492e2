// The strategies written straight from their rules, on strings, with no work shared between games.
// The tests check the fast solvers against them, and the benchmark times them.

const fits = {
	wystapienia: (word, secret, letter) =>
		[...secret].every((other, i) => other !== letter || word[i] === letter),
	kandydaci: (word, secret, letter) =>
		[...secret].every((other, i) => (other === letter) === (word[i] === letter))
};

function countLetters(strategy, words) {
	const counts = new Map();
	for (const word of words) {
		for (const letter of strategy === 'wystapienia' ? word : new Set(word)) {
			counts.set(letter, (counts.get(letter) ?? 0) + 1);
		}
	}
	return (letter) => counts.get(letter) ?? 0;
}

export function plainGame(strategy, { words, alphabet }, secret, lives, opening = []) {
	let candidates = words.filter((word) => word.length === secret.length);
	const turns = [];
	const tried = [];
	const won = () => [...secret].every((letter) => tried.includes(letter));
	let misses = 0;
	while (!won() && misses < lives && tried.length < alphabet.length) {
		const score = countLetters(strategy, candidates.length > 0 ? candidates : words);
		const untried = alphabet.filter((letter) => !tried.includes(letter));
		if (strategy === 'wystapienia') untried.reverse();
		const letter = opening[tried.length] ?? untried.reduce((a, b) => (score(b) > score(a) ? b : a));
		tried.push(letter);
		if (!secret.includes(letter)) misses++;
		candidates = candidates.filter((word) => fits[strategy](word, secret, letter));
		turns.push({ letter, score, remaining: candidates });
	}
	return { won: won(), misses, turns };
}
