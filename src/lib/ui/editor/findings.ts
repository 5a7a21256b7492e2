/** All that stands between a listing and its run, for the editor and the *Dane* form. */
import type { Launch } from '$lib/algorithms/launch';
import { warningsOf } from '$lib/pseudocode/analysis';
import { diagnosticOf, firstError, type Diagnostic } from '$lib/pseudocode/diagnostic';
import type { Failure } from '$lib/tracer/failure';
import { textAt } from './data/fields';

/** A name that has been given a value is no typo. */
export function listingFindings({ program, diagnostics, data }: Launch): Diagnostic[] {
	if (firstError(diagnostics)) return diagnostics;
	const warnings = warningsOf(program).filter(
		({ code, range }) => code !== 'literowka' || !data.has(textAt(program, range))
	);
	return [...diagnostics, ...warnings].sort((one, other) => one.range.line - other.range.line);
}

/** How the run failed, unless it only lacks data that the form already asks for. */
export function runFinding(
	failure: Failure,
	{ program }: Launch,
	missing: string[]
): Diagnostic | undefined {
	const diagnostic = diagnosticOf(failure);
	const { code, range } = diagnostic;
	const name = /^[^[\s]*/.exec(textAt(program, range))?.[0] ?? '';
	// Line 0 is the call in *Wywołaj*, and each name there has a field.
	const lacksData =
		code === 'zmienna-bez-wartosci' &&
		(range.line === 0 ? missing.length > 0 : missing.includes(name));
	return lacksData ? undefined : diagnostic;
}
