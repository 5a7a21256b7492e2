import type { Wording } from '../../../src/lib/flowchart/chart';
import { allCharts } from '../../../src/lib/flowchart/svg';
import { parse } from '../../../src/lib/pseudocode/parse';

export function chartsOf(listing: string, wording: Wording = 'pascal') {
	const { program, diagnostics } = parse(listing);
	if (diagnostics.some(({ severity }) => severity === 'error'))
		throw new Error(`The listing does not parse:\n${listing}`);
	return allCharts(program, wording);
}
