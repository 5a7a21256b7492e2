import type { Range } from '../tracer/range';

/** Replaces a range of the listing; an empty range inserts. */
export interface Fix {
	label: string;
	range: Range;
	text: string;
}

/** A message for the pupil, in Polish. Its code never changes once released. */
export interface Diagnostic {
	code: string;
	severity: 'error' | 'warning';
	message: string;
	range: Range;
	fix?: Fix;
}
