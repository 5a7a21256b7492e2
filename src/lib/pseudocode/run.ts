import * as parser from './parse';
import { setUp, type ListingOptions, type PreparedListing } from './setup';

/** Readies a listing from its text. Importing this loads the parser; `setUp` alone does not. */
export function prepare(source: string, options: ListingOptions = {}): PreparedListing {
	return setUp(parser, source, options);
}
