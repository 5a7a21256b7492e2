import { expect, test } from 'vitest';
import {
	createSolver,
	drawSecrets,
	holdingOut,
	OPENING_SETTINGS,
	playGame,
	runTournament,
	STRATEGIES
} from '$lib/algorithms/solver';
import { loadWordList } from '$lib/algorithms/words';
import { mixedSecrets, randomList, SEEDS } from './lists';

function oneByOne(solverFor, secrets, lives) {
	const games = secrets.map((secret) => ({
		secret,
		...playGame(solverFor(secret), secret, lives)
	}));
	const scoreOf = (some) => ({
		games: some.length,
		wins: some.filter(({ outcome }) => outcome === 'won').length,
		meanMisses: some.reduce((sum, { misses }) => sum + misses, 0) / some.length
	});
	const lengths = [...new Set(secrets.map(({ length }) => length))].sort((a, b) => a - b);
	return {
		...scoreOf(games),
		byLength: lengths.map((length) => ({
			length,
			...scoreOf(games.filter(({ secret }) => secret.length === length))
		})),
		lost: games.filter(({ outcome }) => outcome !== 'won').map(({ secret }) => secret)
	};
}

test.each(STRATEGIES)('%s: shared work gives what single games give', (strategy) => {
	for (const [seed, lives] of [1, 2, 4, 20].entries()) {
		const list = randomList(seed);
		const secrets = mixedSecrets(list, seed);
		const solver = createSolver(strategy, list);
		expect(runTournament({ strategy, list, secrets, lives })).toEqual({
			strategy,
			lives,
			seen: secrets.filter((secret) => list.words.includes(secret)).length,
			...oneByOne(() => solver, secrets, lives)
		});
	}
});

test('a held-out game can be played again by itself, by a solver that lacks its word', () => {
	const list = randomList(1);
	const secrets = mixedSecrets(list, 1);
	for (const secret of secrets) expect(holdingOut(list, secret).words).not.toContain(secret);
	const solverFor = (secret) => createSolver('kontekst', holdingOut(list, secret));
	const result = runTournament({ strategy: 'kontekst', list, secrets, lives: 3, holdOut: true });
	expect(result).toMatchObject({ seen: 0, ...oneByOne(solverFor, secrets, 3) });
});

test('progress rises from none of the games to all of them', () => {
	const list = randomList(1, 2000);
	const played = [];
	runTournament({ strategy: 'kandydaci', list, lives: 3 }, (now) => played.push(now.played));
	expect(played.length).toBeGreaterThan(50);
	expect(played).toEqual([...new Set(played)].sort((a, b) => a - b));
	expect([played[0], played.at(-1)]).toEqual([0, list.words.length]);
});

test('a draw follows its seed and repeats no word', () => {
	const { words } = randomList(1);
	expect(drawSecrets(words, 20, 5)).toEqual(drawSecrets(words, 20, 5));
	expect(drawSecrets(words, 20, 5)).not.toEqual(drawSecrets(words, 20, 6));
	expect(drawSecrets(words, 1e6, 5).sort()).toEqual([...words].sort());
	expect(drawSecrets([...'ABCDEFGH'], 4, 1).join('')).toBe('CGFD');
});

test.each(['pl', 'en'])('the opening settings tell the strategies apart on %s', async (id) => {
	const list = await loadWordList(id);
	const { games, lives } = OPENING_SETTINGS;
	const shares = (secrets) =>
		STRATEGIES.map(
			(strategy) => runTournament({ strategy, list, secrets, lives }).wins / secrets.length
		);

	const [occurrences, candidates, planning, context] = shares(list.words);
	expect(candidates - occurrences).toBeGreaterThan(0.08);
	expect(planning - candidates).toBeGreaterThan(0.02);
	// On words that it has seen, kontekst does about as well as wystapienia.
	expect(candidates - context).toBeGreaterThan(0.08);

	const drawn = SEEDS.map((seed) => shares(drawSecrets(list.words, games, seed)));
	for (const [occurrences, candidates, planning] of drawn) {
		expect(Math.min(candidates, planning)).toBeGreaterThan(occurrences);
	}
});
