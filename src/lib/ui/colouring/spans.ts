/** A piece of a line, and the kind of its colour. */
export type Span = [text: string, kind?: string];

export function plainSpans(lines: string[]): Span[][] {
	return lines.map((line) => [[line]]);
}
