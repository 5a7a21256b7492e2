/** The address trails the typing by a moment. What a reload would cut off waits in this tab. */
import * as v from 'valibot';

const KEY = 'krokodyl.unsent';

const unsentSchema = v.object({ version: v.literal(1), address: v.string(), text: v.string() });

export function keepOverReload(text: string): void {
	try {
		sessionStorage.setItem(KEY, JSON.stringify({ version: 1, address: location.hash, text }));
	} catch {
		// The editor already says that the browser keeps nothing.
	}
}

/** The text that the editor held when the page at this very address was left. */
export function takeAfterReload(): string | undefined {
	try {
		const { address, text } = v.parse(unsentSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
		sessionStorage.removeItem(KEY);
		return address === location.hash ? text : undefined;
	} catch {
		return undefined;
	}
}
