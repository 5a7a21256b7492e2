export const NOT_UTF8 =
	'Ten plik nie jest zapisany w UTF-8. Otwórz go w Notatniku, wybierz „Zapisz jako” i kodowanie UTF-8.';

/** Undefined for bytes that are not UTF-8. Guessing another encoding would mangle letters. */
export function decodeUtf8(bytes: ArrayBuffer | Uint8Array): string | undefined {
	try {
		return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
	} catch {
		return undefined;
	}
}
