import type { Frame } from '$lib/tracer/frame';

export function wordsIn(frame: Frame, name: string): string[] | undefined {
	const list = frame.named(name);
	if (typeof list !== 'object') return undefined;
	return list.values().filter((word) => typeof word === 'string');
}

export function longestIn(words: readonly string[]): number {
	return words.reduce((most, { length }) => Math.max(most, length), 0);
}
