import type { Range } from '../../tracer/range';
import type { If, Repeat, Statement } from '../tree';
import type { BlockKind } from './clauses';

/** A block that is still open while lines are being nested. */
export interface Block {
	kind: BlockKind | 'main';
	range: Range;
	/** The indentation of the line that opened it. */
	indent: number;
	body: Statement[];
	/**
	 * How its body is marked off. `inline` is on the header's line, and `level` is below it but not
	 * indented, so that only a closing word ends it.
	 */
	layout: 'awaited' | 'inline' | 'indented' | 'level';
	/** The indentation of its first and its latest line, which differ where the text is ragged. */
	levels: number[];
	/** How deep its body is in the tree, where each else-if is one deeper. */
	depth: number;
	inLoop: boolean;
	/** An `if` that may still get its `else`. */
	conditional?: If;
	/** A loop that waits for its closing test. */
	repeat?: Repeat;
	/** It was opened by `wykonuj`. */
	wantsWhile?: boolean;
	/** Its header has an error, so that nothing more should be said about it. */
	broken?: boolean;
}

export function distanceTo(block: Block, indent: number): number {
	return Math.min(...block.levels.map((level) => Math.abs(level - indent)));
}

/** The open blocks from the innermost out, as far as indentation alone can leave them. */
export function reachable(open: Block[]): Block[] {
	const floor = open.findLastIndex(({ layout }) => layout === 'level');
	return open.slice(Math.max(floor, 0)).reverse();
}

/** The first of the candidates at the least distance, and the next one if it is just as near. */
export function nearest(candidates: Block[], distance: (block: Block) => number): Block[] {
	const least = Math.min(...candidates.map(distance));
	return candidates.filter((block) => distance(block) === least).slice(0, 2);
}

/** The block that a line belongs to by its indentation, and a rival if there is a tie. */
export function levelOf(open: Block[], indent: number): Block[] {
	const candidates = reachable(open).filter(({ levels }) => levels.length > 0);
	if (candidates.length === 0) return [open[0]];
	if (indent >= Math.min(...candidates[0].levels)) return [candidates[0]];
	return nearest(candidates, (block) => distanceTo(block, indent));
}
