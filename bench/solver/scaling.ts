import { once } from 'node:events';
import { fork } from 'node:child_process';
import { drawSecrets, runTournament, STRATEGIES } from '../../src/lib/algorithms/solver';
import type { Strategy } from '../../src/lib/algorithms/solver';
import { MAX_WORD_LENGTH, wordListOf, type WordList } from '../../src/lib/algorithms/words';
import { seededRandom } from '../../src/lib/tracer/random';
import { check, timed } from './measure';

const [SMALL, LARGE] = [50_000, 500_000];

export interface Job {
	strategy: Strategy;
	list: WordList;
}

interface Cost {
	seconds: number;
	megabytes: number;
}

export async function measureScaling(model: WordList, script: string): Promise<void> {
	const words = inventWords(model.words, LARGE);
	const lists = [wordListOf(drawSecrets(words, SMALL, 1)), wordListOf(words)];
	for (const strategy of STRATEGIES) {
		const small = await costInOwnProcess(script, { strategy, list: lists[0] });
		const large = await costInOwnProcess(script, { strategy, list: lists[1] });
		const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
		const seconds = `${small.seconds.toFixed(2)} to ${large.seconds.toFixed(2)} s`;
		const megabytes = `${small.megabytes.toFixed(0)} to ${large.megabytes.toFixed(0)} MB`;
		check(
			`${strategy}: time x${time.toFixed(1)} (${seconds}), memory x${memory.toFixed(1)} (${megabytes})`,
			time <= (strategy === 'planowanie' ? 50 : 20) && memory <= 10 && large.megabytes < 1000
		);
	}
}

/** Peak memory is a figure of a whole process, so each job gets its own. */
async function costInOwnProcess(script: string, job: Job): Promise<Cost> {
	const child = fork(script);
	await once(child, 'message');
	child.send(job);
	const [cost] = await once(child, 'message');
	child.disconnect();
	return cost;
}

export function costOf({ strategy, list }: Job): Cost {
	const secrets = strategy === 'kontekst' ? drawSecrets(list.words, 1000, 1) : list.words;
	const { seconds } = timed(() => runTournament({ strategy, list, secrets, lives: 8 }));
	return { seconds, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** Word-like texts: each letter is one that follows the two before it somewhere in `words`. */
function inventWords(words: readonly string[], count: number): string[] {
	const followers: Record<string, string[]> = {};
	for (const word of words) {
		const text = `  ${word} `;
		for (let at = 2; at < text.length; at++)
			(followers[text.slice(at - 2, at)] ??= []).push(text[at]);
	}
	const random = seededRandom(1);
	const invented = new Set<string>();
	for (let tries = 0; invented.size < count; tries++) {
		if (tries > 100 * count) throw new Error('The word file is too small to invent words from.');
		let text = '  ';
		do {
			const choices = followers[text.slice(-2)];
			text += choices[random(choices.length)];
		} while (!text.endsWith(' ') && text.length <= MAX_WORD_LENGTH + 2);
		if (text.endsWith(' ')) invented.add(text.trim());
	}
	return [...invented];
}
