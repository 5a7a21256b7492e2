/** A moment too large for the address waits in this tab's storage, under a key that the address holds. */
import { MAX_FILE_BYTES, readFile, writeFile } from '$lib/tracer/link/file';
import { linkTo, startOfLink } from '$lib/tracer/link/link';
import { checksum } from '$lib/tracer/link/packing';
import { LinkProblem } from '$lib/tracer/link/problem';
import type { Moment } from '$lib/tracer/link/run';

const STORAGE_KEY = 'krokodyl.overflow';

let latest: string | undefined;

/** `survivesReload` is false when the storage is full or off. */
export function keep(moment: Moment): {
	fragment: (step: number) => string;
	survivesReload: boolean;
} {
	latest = writeFile({ ...moment, step: 0 });
	const key = checksum(latest);
	const fragment = (step: number): string => `${startOfLink(moment)}&krok=${step}&plik=${key}`;
	try {
		sessionStorage.setItem(STORAGE_KEY, latest);
		return { fragment, survivesReload: true };
	} catch {
		return { fragment, survivesReload: false };
	}
}

export function recall(key: string): Moment | undefined {
	try {
		const text = latest ?? sessionStorage.getItem(STORAGE_KEY);
		return text && checksum(text) === key ? readFile(text) : undefined;
	} catch {
		return undefined;
	}
}

/** The address at which a saved file opens. Throws a `LinkProblem` if it is not one of ours. */
export async function fragmentOfFile(file: Blob): Promise<string> {
	if (file.size > MAX_FILE_BYTES) throw new LinkProblem('tooLarge');
	const moment = readFile(await file.text());
	return linkTo(moment) ?? keep(moment).fragment(moment.step);
}
