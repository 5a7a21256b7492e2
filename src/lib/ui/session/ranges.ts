/** A tree's ranges compress far better as one list of differences than spread through the tree. */
import type { Range } from '$lib/tracer/range';

/** JSON with a hole in place of each range, and three numbers for each hole. */
export type Packed = [json: string, numbers: number[]];

const HOLE = '\0';

export function packRanges(tree: unknown): Packed {
	const numbers: number[] = [];
	let last = { line: 0, column: 0 };
	const json = JSON.stringify(tree, (_, value: Partial<Range> | null) => {
		if (value?.endColumn === undefined) return value;
		const { line, column, endColumn } = value as Range;
		numbers.push(line - last.line, line === last.line ? column - last.column : column);
		numbers.push(endColumn - column);
		last = { line, column };
		return HOLE;
	});
	return [json, numbers];
}

export function unpackRanges<Tree>([json, numbers]: Packed): Tree {
	let [at, line, column] = [0, 0, 0];
	return JSON.parse(json, (_, value: unknown) => {
		if (value !== HOLE) return value;
		const [down, across, length] = numbers.slice(at, (at += 3));
		line += down;
		column = down ? across : column + across;
		return { line, column, endColumn: column + length };
	});
}
