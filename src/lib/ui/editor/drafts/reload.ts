/** The address trails the typing by a moment. What a reload would cut off waits in this tab. */
import * as v from 'valibot';
import { readStored, writeStored } from '../../common/storage';

const KEY = 'krokodyl.unsent';

/** The seed tells one run from another, and editing never changes it. */
const unsentSchema = v.object({ version: v.literal(1), seed: v.number(), text: v.string() });

export function keepOverReload(seed: number, text: string): void {
	const unsent: v.InferOutput<typeof unsentSchema> = { version: 1, seed, text };
	writeStored(KEY, unsent, 'sessionStorage');
}

/** The text that the editor held for this run when the page was reloaded. It is given once. */
export function takeAfterReload(seed: number): string | undefined {
	const unsent = readStored(KEY, unsentSchema, 'sessionStorage');
	if (!unsent) return undefined;
	sessionStorage.removeItem(KEY);
	const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
	return arrival?.type === 'reload' && unsent.seed === seed ? unsent.text : undefined;
}
