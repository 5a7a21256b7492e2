/** The teacher's own list, which stays in this browser between lessons. */
import {
	restoreWordList,
	storeWordList,
	type RestoredWordList
} from '$lib/algorithms/words/stored';
import type { WordList } from '$lib/algorithms/words/wordList';
import * as v from 'valibot';
import { readStored, writeStored } from '../common/storage';

const KEY = 'krokodyl.words';

/** The stored text carries the version of its own format, and is judged by that. */
const schema = v.object({ list: v.optional(v.string()) });

/** It outlives a refusal by the storage, until the page is closed. */
let latest: RestoredWordList | undefined;

export function keptList(): RestoredWordList | undefined {
	const stored = latest ? undefined : readStored(KEY, schema)?.list;
	if (stored !== undefined) latest = restoreWordList(stored);
	return latest;
}

/** Returns false if the storage is full or off. */
export function keepList(list: WordList | undefined): boolean {
	latest = list && { ok: true, list };
	const record = { version: 1, list: list && storeWordList(list) };
	return writeStored(KEY, record);
}
