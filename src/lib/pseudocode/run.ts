/** Running a listing from its text. */
import { record, type RunSetup } from '../tracer/recorder';
import type { Trace } from '../tracer/trace';
import { firstError } from './diagnostic';
import * as parser from './parse';
import { setUp, type ListingOptions, type PreparedListing } from './setup';

export { firstError } from './diagnostic';
export type { Given, ListingOptions, PreparedListing, SetupProblem } from './setup';

export function prepare(source: string, options: ListingOptions = {}): PreparedListing {
	return setUp(parser, source, options);
}

/** Records a listing in one go. Throws if it cannot start; `prepare` tells why without throwing. */
export function runListing(
	source: string,
	options: ListingOptions & Pick<RunSetup, 'seed' | 'inputs'> = {}
): Trace {
	const { algorithm, data, diagnostics, problems } = prepare(source, options);
	if (!algorithm) throw new Error((firstError(diagnostics) ?? problems[0]).message);
	return record(algorithm, { ...options, data });
}
