/** The lesson's list on its way to the tournament page: an own one would not fit in an address. */
import type { ListSource } from '$lib/algorithms/words/choice';

let waiting: ListSource | undefined;

export function handOver({ settings: { lista }, wordsRevision, words }: ListSource): void {
	waiting = { settings: lista ? { lista } : {}, wordsRevision, words };
}

export function takeHandover(): ListSource | undefined {
	const source = waiting;
	waiting = undefined;
	return source;
}
