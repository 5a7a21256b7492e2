/** How the strips of one step share a panel. Lengths are in rem, or in em where a strip is enlarged. */
import { barsOf, type Bar } from './bars';
import { cellText, pageAround, type Pointer, type Strip } from './figures';

export interface Laid {
	strip: Strip;
	bars: Bar[] | undefined;
	/** The indices that are drawn, in rows. */
	rows: number[][];
	columns: number;
	/** Empty columns before the first cell, where it stands under another strip. */
	indent: number;
	cell: number;
	zoom: number;
}

export interface Label extends Pointer {
	/** The middle of its cell, and its own middle. */
	tip: number;
	x: number;
}

/** A row is the cells, their indices and the pointers. */
const [CAPTION, ROW, LEAST_BARS] = [1.3, 4, 1.6];
export const LEAST_STRIP = CAPTION + ROW;
const [CHARACTER, DIGIT, LABEL_CHARACTER, LABEL_MARGIN] = [0.6, 0.45, 0.54, 0.7];
const [WIDEST_CELL, WIDEST_BAR, LARGEST_ZOOM] = [2.4, 4, 1.7];
const [MOST_BARS, MOST_CELLS, SAMPLE] = [160, 120, 40];

const lengthOf = ({ low, high }: Strip): number => high - low + 1;

function narrowestCell({ focus, low, high, at }: Strip): number {
	const texts = pageAround(focus, low, high, SAMPLE).map((index) => cellText(at(index)));
	const characters = Math.max(1, ...texts.map(({ length }) => length));
	const digits = Math.max(String(low).length, String(high).length);
	return Math.max(characters * CHARACTER + 0.45, digits * DIGIT + 0.3, 1.3);
}

/** Where `strip` starts under `lead`. With `T[i + j]` and `W[j]`, `W` slides along with `i`. */
function indentUnder(lead: Strip, strip: Strip): number | undefined {
	const slid = lead.slides.find(({ along }) => strip.names.has(along));
	return [slid?.by ?? 0, 0]
		.map((by) => strip.low + by - lead.low)
		.find((indent) => indent >= 0 && indent + lengthOf(strip) <= lengthOf(lead));
}

export function layStrips(strips: Strip[], width: number, height: number): Laid[] {
	const spare = height - strips.length * LEAST_STRIP;
	const barred = strips.find((strip) => spare >= LEAST_BARS && barsOf(strip, MOST_BARS));
	const mostRows = barred ? 1 : 1 + Math.max(0, Math.floor(spare / strips.length / ROW));
	// The longest strip that fits in a row lends its columns to those within its indices.
	const lead = strips
		.filter((strip) => lengthOf(strip) * narrowestCell(strip) <= width)
		.sort((one, other) => lengthOf(other) - lengthOf(one))
		.at(0);

	return strips.map((strip) => {
		const bars = strip === barred ? barsOf(strip, MOST_BARS) : undefined;
		const canFollow = lead && narrowestCell(strip) * lengthOf(lead) <= width;
		const indent = canFollow ? indentUnder(lead, strip) : undefined;
		const frame = lead && indent !== undefined ? lead : strip;
		const length = Math.max(1, lengthOf(frame));
		const narrowest = Math.max(narrowestCell(strip), narrowestCell(frame));
		const fit = Math.max(1, Math.floor(width / narrowest));
		const rows = Math.min(mostRows, Math.ceil(MOST_CELLS / fit));
		const round = [10, 20].find((count) => count <= fit && count * rows >= length);
		const columns = length <= fit ? length : (round ?? fit);
		const room = width / columns;
		const tallest = height / strips.length / (CAPTION + ROW * Math.ceil(length / columns));
		const zoom = barred ? 1 : Math.max(1, Math.min(LARGEST_ZOOM, tallest, room / narrowest));
		const cell = Math.min(room / zoom, Math.max(narrowest, barred ? WIDEST_BAR : WIDEST_CELL));
		const page = pageAround(strip.focus, strip.low, strip.high, columns * rows);
		const inRows = Array.from({ length: Math.ceil(page.length / columns) }, (_, row) =>
			page.slice(row * columns, (row + 1) * columns)
		);
		return { strip, bars, rows: inRows, columns, indent: indent ?? 0, cell, zoom };
	});
}

/** Sets pointers' names side by side between `left` and `right`, each as near its cell as it can be. */
export function spread(
	pointers: Pointer[],
	tipOf: (index: number) => number,
	[left, right]: [number, number]
): Label[] {
	const widthOf = ({ name }: Pointer): number => name.length * LABEL_CHARACTER + LABEL_MARGIN;
	// Names that would overlap form a group, which stands where they want to be on average.
	const groups: { members: Pointer[]; start: number; end: number }[] = [];
	for (const pointer of pointers.toSorted((one, other) => one.index - other.index)) {
		for (let members = [pointer]; ;) {
			let [width, wanted] = [0, 0];
			for (const member of members) {
				wanted += tipOf(member.index) - width - widthOf(member) / 2;
				width += widthOf(member);
			}
			const start = Math.max(left, Math.min(wanted / members.length, right - width));
			const last = groups.at(-1);
			if (!last || last.end <= start) {
				groups.push({ members, start, end: start + width });
				break;
			}
			groups.pop();
			members = [...last.members, ...members];
		}
	}
	return groups.flatMap(({ members, start }) =>
		members.map((member) => {
			start += widthOf(member);
			return { ...member, tip: tipOf(member.index), x: start - widthOf(member) / 2 };
		})
	);
}
