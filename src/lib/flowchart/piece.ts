import type { Flow, Sheet } from './sheet';

/** Where `przerwij` and `kontynuuj` go: a lane on the right and one on the left of their loop. */
export type Jumps = Record<'break' | 'continue', Jump>;

interface Jump {
	lane: number;
	flow: Flow;
	/** The loop's own exit already runs down this lane. */
	taken?: boolean;
}

/**
 * A measured part of a chart, entered at the top of its spine and left at the bottom. Pieces are
 * measured from the inside out and then drawn from the outside in, so nothing is ever moved.
 */
export interface Piece {
	/** How far it reaches on each side of its spine. */
	left: number;
	right: number;
	/** Whether an edge leaves it sideways for a loop around it. */
	breaks?: boolean;
	continues?: boolean;
	draw(sheet: Sheet, x: number, flow: Flow, jumps: Jumps | undefined): Flow;
}

export function sequence(pieces: Piece[]): Piece {
	return {
		left: pieces.reduce((most, { left }) => Math.max(most, left), 0),
		right: pieces.reduce((most, { right }) => Math.max(most, right), 0),
		breaks: pieces.some(({ breaks }) => breaks),
		continues: pieces.some(({ continues }) => continues),
		draw: (sheet, x, entering, jumps) =>
			pieces.reduce((flow, piece) => piece.draw(sheet, x, flow, jumps), entering)
	};
}
