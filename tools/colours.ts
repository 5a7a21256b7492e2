import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { colour } from '../src/lib/ui/colouring/highlighter.ts';

const QUERY = '?colours';

/** `listing.txt?colours` is the listing coloured by shiki, so that a lesson need not load it. */
export function listingColours(): Plugin {
	return {
		name: 'listing-colours',
		enforce: 'pre',
		async load(id) {
			if (!id.endsWith(QUERY)) return null;
			const listing = await readFile(id.slice(0, -QUERY.length), 'utf8');
			return `export default ${JSON.stringify(await colour(listing, 'pseudokod'))};`;
		}
	};
}
