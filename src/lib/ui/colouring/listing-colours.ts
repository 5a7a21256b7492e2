import type { Grammar } from './highlighter';
import { plainSpans, type Span } from './spans';

const LINES_PER_SLICE = 200;

/** A lesson's own lines, by their text without its numbers, since settings change those. */
export type KnownLines = ReadonlyMap<string, Span[]>;

const withoutNumbers = (line: string): string => line.replace(/\d+/g, '0');

export function knownLines(lines: Span[][]): KnownLines {
	return new Map(
		lines.map((spans) => [withoutNumbers(spans.map(([text]) => text).join('')), spans])
	);
}

/** Undefined unless every line is known. */
export function knownColours(lines: string[], known: KnownLines): Span[][] | undefined {
	const coloured = lines.map((line) => {
		const numbers = line.match(/\d+/g) ?? [];
		const spans = line.trim() ? known.get(withoutNumbers(line)) : [];
		return spans?.map(([text, kind]): Span => [
			text.replace(/\d+/g, () => numbers.shift() ?? ''),
			kind
		]);
	});
	return coloured.every((spans) => spans !== undefined) ? coloured : undefined;
}

/** Colours any text in slices, between which the page stays live. Returns a way to call it off. */
export function freshColours(
	lines: string[],
	grammar: Grammar,
	use: (coloured: Span[][]) => void
): () => void {
	let isWanted = true;
	async function work(): Promise<void> {
		const { colour } = await import('./highlighter');
		const coloured = plainSpans(lines);
		for (let from = 0; from < lines.length && isWanted; from += LINES_PER_SLICE) {
			const slice = await colour(lines.slice(from, from + LINES_PER_SLICE).join('\n'), grammar);
			coloured.splice(from, slice.length, ...slice);
			await new Promise((resolve) => setTimeout(resolve));
		}
		if (isWanted) use(coloured);
	}
	// Without the network the text stays plain, and still steps.
	work().catch(() => {});
	return () => (isWanted = false);
}
