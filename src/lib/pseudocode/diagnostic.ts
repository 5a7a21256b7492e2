import type { Failure } from '../tracer/failure';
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

export function diagnosticOf(failure: Failure): Diagnostic {
	const { code, message, replacement, range = { line: 0, column: 1, endColumn: 1 } } = failure;
	const fix = replacement
		? { label: `Zmień na „${replacement}”`, range, text: replacement }
		: undefined;
	return { code, severity: 'error', message, range, fix };
}

export function firstError(diagnostics: Diagnostic[]): Diagnostic | undefined {
	return diagnostics.find(({ severity }) => severity === 'error');
}
