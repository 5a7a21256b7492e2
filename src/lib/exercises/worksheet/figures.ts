/** Charts as pictures that fit an A4 page at a size that can be read. */
import type { Box, Chart } from '../../flowchart/chart';
import { chartsToSvg } from '../../flowchart/svg';
import { texts } from '../../flowchart/texts';
import { cutChart, markerAt } from './cutting';

export interface Figure {
	svg: string;
	/** In millimetres. */
	width: number;
}

/** Millimetres: the page within its margins, one of two columns, and a chart left in one piece. */
const PAPER = { width: 186, height: 262, column: 90, uncut: 150 };
/** Millimetres to a pixel of the chart. Its text is then 7 to 9 points. */
const SCALE = { least: 0.155, most: 0.19 };
/** What `chartsToSvg` puts around a chart, in pixels. */
const FRAME = { width: 40, height: 64 };

/** `gaps` get their numbers, and are left empty unless this is the key. */
export function figuresOf(charts: Chart[], gaps: Box[], isKey: boolean): Figure[] {
	const numbers = new Map(gaps.map(({ id }, at) => [id, String(at + 1)]));
	const empty = new Set(isKey ? [] : numbers.keys());
	return charts.flatMap((chart) => {
		const wide = chart.width + FRAME.width;
		const inColumns = PAPER.column / wide >= SCALE.least;
		const scale = Math.min(SCALE.most, (inColumns ? PAPER.column : PAPER.width) / wide);
		const tallest = PAPER.height / scale - FRAME.height;
		const pages = Math.ceil(chart.height / tallest);
		const isPaired = inColumns && chart.height * scale > PAPER.uncut;
		const parts = cutChart(chart, isPaired ? pages + (pages % 2) : pages, tallest);

		return parts.map((part, at) => {
			const name = chart.routine ?? texts.mainProgram;
			const routine = parts.length > 1 ? `${name} (${at + 1}/${parts.length})` : name;
			const markers = part.boxes.flatMap((box) => {
				const number = numbers.get(box.id);
				const inset = box.shape === 'decision' ? 1 / 5 : 0;
				return number
					? markerAt(box.x + box.width * inset - 4, box.y + box.height * inset - 2, number)
					: [];
			});
			const svg = chartsToSvg([{ ...part, routine, boxes: [...part.boxes, ...markers] }], {
				gaps: empty
			});
			const drawn = Number(/width="([\d.]+)"/.exec(svg)?.[1]);
			return { svg, width: Math.min(drawn * scale, PAPER.width) };
		});
	});
}
