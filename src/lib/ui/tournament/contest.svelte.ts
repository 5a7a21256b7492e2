import { drawSecrets } from '$lib/algorithms/solver/draw';
import {
	MAX_LIVES,
	OPENING_SETTINGS,
	STRATEGIES,
	type TournamentResult
} from '$lib/algorithms/solver';
import { rangeProblem, seedProblem } from '$lib/algorithms/settings';
import { WORD_LISTS } from '$lib/algorithms/words/catalogue';
import { listOf, type ListSource } from '$lib/algorithms/words/choice';
import { withShipped } from '$lib/algorithms/words/picking';
import { MAX_WORDS } from '$lib/algorithms/words/wordList';
import { freshSeed } from '$lib/tracer/random';
import { tournamentInWorker } from './jobs';

/** What a tournament was played with. The form may have changed since. */
export interface Terms {
	source: ListSource;
	lives: number;
	games: number;
	holdOut: boolean;
	/** Undefined if every word was played. */
	seed: number | undefined;
}

class Contest {
	source = $state.raw(withShipped<ListSource>({ settings: {}, wordsRevision: 1 }, WORD_LISTS[0]));
	form = $state({
		wholeList: false,
		games: String(OPENING_SETTINGS.games),
		lives: String(OPENING_SETTINGS.lives),
		seed: String(freshSeed()),
		holdOut: false
	});

	status = $state<'new' | 'running' | 'cancelled' | 'finished'>('new');
	problem = $state<string>();
	terms = $state.raw<Terms>();
	/** In the order of the strategies, as each finishes. */
	results = $state.raw<TournamentResult[]>([]);
	/** Games played by the strategy whose turn it is. */
	played = $state(0);
	private work: AbortController | undefined;

	async start(): Promise<void> {
		this.problem = this.formProblem();
		if (this.problem) return;
		this.cancel();
		const { signal } = (this.work = new AbortController());
		try {
			await this.play(signal);
			this.status = 'finished';
		} catch {
			if (signal.aborted) return;
			this.cancel();
			this.problem = 'Nie udało się rozegrać turnieju. Sprawdź połączenie i odśwież stronę.';
		}
	}

	/** The strategies that have finished keep their results. */
	cancel(): void {
		this.work?.abort();
		if (this.status === 'running') this.status = 'cancelled';
	}

	private async play(signal: AbortSignal): Promise<void> {
		const { source } = this;
		const { wholeList, holdOut, ...typed } = this.form;
		const [games, lives, seed] = [typed.games, typed.lives, typed.seed].map(Number);
		const list = await listOf(source);
		signal.throwIfAborted();
		const isDrawn = !wholeList && games < list.words.length;
		const secrets = isDrawn ? drawSecrets(list.words, games, seed) : list.words;
		this.terms = {
			source,
			lives,
			holdOut,
			games: secrets.length,
			seed: isDrawn ? seed : undefined
		};
		[this.status, this.results, this.played] = ['running', [], 0];
		for (const strategy of STRATEGIES) {
			const result = await tournamentInWorker(
				{ strategy, list, lives, secrets, holdOut },
				({ played }) => (this.played = played),
				signal
			);
			[this.results, this.played] = [[...this.results, result], 0];
		}
	}

	private formProblem(): string | undefined {
		const { wholeList, games, lives, seed } = this.form;
		const draw = wholeList
			? undefined
			: (rangeProblem({ label: 'Liczba słów', min: 1, max: MAX_WORDS }, games.trim()) ??
				seedProblem(seed.trim()));
		return draw ?? rangeProblem({ label: 'Liczba żyć', min: 1, max: MAX_LIVES }, lives.trim());
	}
}

/** It outlives the page, so that coming back from a lost game finds the results still there. */
export const contest = new Contest();
