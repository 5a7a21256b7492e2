/** A listing as a `.txt` file. */
import { LIMITS } from '$lib/tracer/limits';
import { decodeUtf8, NOT_UTF8 } from '$lib/tracer/utf8';
import { download } from '../common/download';
import { TOO_LONG } from './code/intake';

export async function readListing(
	file: File
): Promise<{ name: string; text: string } | { refusal: string }> {
	if (/\.(pdf|docx?|odt|rtf)$/i.test(file.name)) {
		return { refusal: 'To nie jest plik tekstowy. Otwórz go, skopiuj pseudokod i wklej go tutaj.' };
	}
	if (file.name.endsWith('.krokodyl')) {
		return { refusal: 'To jest zapisany przebieg. Otwórz go na stronie głównej.' };
	}
	if (file.size > LIMITS.listingBytes) return { refusal: TOO_LONG };
	const bytes = await file.arrayBuffer().catch(() => undefined);
	if (!bytes) return { refusal: 'Nie udało się odczytać tego pliku.' };
	const text = decodeUtf8(bytes);
	// UTF-16 with no mark at its start passes for UTF-8 that is full of zeros.
	if (text === undefined || text.includes('\0')) return { refusal: NOT_UTF8 };
	if (!text.trim()) return { refusal: 'Ten plik jest pusty.' };
	return { name: file.name.replace(/\.txt$/i, ''), text };
}

export function saveListing(name: string, text: string): void {
	download(`${name}.txt`, text, 'text/plain;charset=utf-8');
}
