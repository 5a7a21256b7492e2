/** An edited listing may keep anything under a game's names, so scenes read them with care. */
import type { Frame } from '$lib/tracer/frame';

export function textIn(frame: Frame | undefined, name: string): string | undefined {
	const value = frame?.named(name);
	return typeof value === 'string' ? value : undefined;
}

export function numberIn(frame: Frame | undefined, name: string): number | undefined {
	const value = frame?.named(name);
	return typeof value === 'number' ? value : undefined;
}
