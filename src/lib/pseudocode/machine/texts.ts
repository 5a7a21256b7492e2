/** Texts are indexed by character, which is a code point and not a UTF-16 unit. */
import { limitReached } from '../../tracer/failure';
import { displayValue } from '../../tracer/format';
import { LIMITS } from '../../tracer/limits';
import type { Value } from '../../tracer/value';
import type { Shared } from './context';

const SURROGATE = /[\ud800-\udfff]/;
const WORK_PER_CHARACTER = 10;

export function hasWideCharacter(text: string): boolean {
	return SURROGATE.test(text);
}

/** Something to index by character: the text itself, whenever that is exact. */
export function charactersOf(text: string, shared: Shared): string | string[] {
	if (!shared.wideTexts) return text;
	shared.runtime.spend(text.length * WORK_PER_CHARACTER);
	return hasWideCharacter(text) ? Array.from(text) : text;
}

/** A value as `wypisz` and `napis` write it. */
export function asText(value: Value, { runtime }: Shared): string {
	if (typeof value === 'string') return value;
	const text = withinLimit(displayValue(value, LIMITS.textLength));
	runtime.spend(text.length * WORK_PER_CHARACTER * 5);
	return text;
}

export function joinTexts(left: Value, right: Value, shared: Shared): string {
	const joined = withinLimit(asText(left, shared) + asText(right, shared));
	// Joining is lazy, and reading a character afterwards pays for one block copy.
	shared.runtime.spend(joined.length >> 5);
	return joined;
}

export function withinLimit(text: string): string {
	if (text.length > LIMITS.textLength) throw limitReached('textLength');
	return text;
}

/** Negative, zero or positive, by code point. */
export function orderTexts(left: string, right: string, shared: Shared): number {
	const shorter = Math.min(left.length, right.length);
	if (shorter > 64) shared.runtime.spend(shorter);
	if (left === right) return 0;
	if (!shared.wideTexts) return left < right ? -1 : 1;
	let at = 0;
	while (at < shorter && left[at] === right[at]) at++;
	return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}
