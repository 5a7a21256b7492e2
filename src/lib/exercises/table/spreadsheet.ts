/** A trace table for a spreadsheet set to Polish. */
import type { Cell } from './cells';

/** A spreadsheet keeps 15 digits of a number, and silently zeroes the rest. */
const TOO_MANY_DIGITS = /^-?\d{16}/;

/** With a byte order mark, without which Excel reads Windows-1250. */
export function toCsv(table: Cell[][]): string {
	return `\ufeff${joined(table, ';')}`;
}

/** What a spreadsheet takes from the clipboard. */
export function toTabs(table: Cell[][]): string {
	return joined(table, '\t');
}

function joined(table: Cell[][], separator: string): string {
	return table.map((cells) => `${cells.map(fieldOf).join(separator)}\r\n`).join('');
}

/** A text keeps its quotes as the listing writes them, so it is never a formula, number or date. */
function fieldOf({ text, isNumber }: Cell): string {
	if (isNumber && !TOO_MANY_DIGITS.test(text)) return text.replace('.', ',');
	const shown = isNumber ? `"${text}"` : text;
	return /[";,\s]/.test(shown) ? `"${shown.replaceAll('"', '""')}"` : shown;
}
