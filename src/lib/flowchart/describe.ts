import type { Chart } from './chart';
import { texts } from './texts';

/** The chart for a screen reader: one numbered entry for each box, with where it leads. */
export function describeChart({ boxes, edges }: Chart): string[] {
	const places = new Map(boxes.map(({ id }, index) => [id, index]));
	const placeOf = (id: string): number => places.get(id) ?? 0;
	const ways = boxes.map((): string[] => []);
	for (const { from, to, label } of edges) {
		const way = texts.goesTo(placeOf(to) + 1, label?.text);
		ways[placeOf(from)][label?.text === 'TAK' ? 'unshift' : 'push'](way);
	}
	return boxes.map(({ shape, text }, index) => {
		const kind = shape === 'terminal' ? '' : `${texts.shapes[shape]}: `;
		const sentence = `${index + 1}. ${kind}${text.join(' ')}`.replace(/[^?]$/, '$&.');
		return [sentence, ...ways[index]].join(' ');
	});
}
