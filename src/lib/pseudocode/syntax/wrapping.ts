import type { Line } from './line';
import { COMMANDS } from './words';

const LOGIC = ['oraz', 'lub', '∧', '∨'];

function bracketsLeftOpen({ tokens }: Line): number {
	const count = (signs: string[]): number => tokens.filter(({ key }) => signs.includes(key)).length;
	return count(['(', '[']) - count([')', ']']);
}

/** Joins a condition broken at `oraz` or `lub`, and a list broken at a comma, to its first line. */
export function joinWrapped(lines: Line[]): Line[] {
	const joined: Line[] = [];
	let open = 0;
	for (const line of lines) {
		const above = joined.at(-1);
		const last = above?.tokens.at(-1)?.key ?? '';
		const first = line.tokens[0].key;
		const broken = LOGIC.includes(last) || LOGIC.includes(first) || (last === ',' && open > 0);
		const statement = COMMANDS.has(first) || ['←', '<-'].includes(line.tokens[1]?.key);
		if (above && broken && !statement) for (const token of line.tokens) above.tokens.push(token);
		else {
			joined.push(line);
			open = 0;
		}
		open += bracketsLeftOpen(line);
	}
	return joined;
}
