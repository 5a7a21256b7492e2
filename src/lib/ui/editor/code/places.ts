import type { Range } from '$lib/tracer/range';
import type { Text } from '@codemirror/state';

/** A range of the listing as offsets in the editor's text, held within its line. */
export function offsetsOf(doc: Text, range: Range): { from: number; to: number } {
	const line = doc.line(Math.max(1, Math.min(range.line, doc.lines)));
	const at = (column: number): number => Math.min(line.from + column - 1, line.to);
	return { from: at(range.column), to: at(range.endColumn) };
}
