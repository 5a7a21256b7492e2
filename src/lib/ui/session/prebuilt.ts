import type { Preparsed } from '$lib/algorithms/preparsed';
import games from 'virtual:prebuilt/games';
import type { Span } from '../colouring/spans';
import { unpackRanges } from './ranges';

/** What the build works out for a lesson, so that the page loads neither the parser nor shiki. */
export interface Prebuilt extends Preparsed {
	colours: Span[][];
}

export async function loadPrebuilt(id: string | undefined): Promise<Prebuilt | undefined> {
	if (id === undefined) return undefined;
	const load = games.get(id) ?? (await import('virtual:prebuilt/examples')).default.get(id);
	return load && unpackRanges<Prebuilt>((await load()).default);
}
