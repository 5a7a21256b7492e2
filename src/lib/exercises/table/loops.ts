import type { Loop, Program } from '../../pseudocode/tree';
import { allStatements, isLoop, linesOf } from '../../pseudocode/walk';

/** A loop goes by the line of its test, so loops that share a line cannot be told apart. */
export function loopsOf(program: Program): Loop[] {
	const byLine = new Map<number, Loop[]>();
	for (const loop of allStatements(program).filter(isLoop))
		byLine.set(loop.range.line, [...(byLine.get(loop.range.line) ?? []), loop]);
	return [...byLine.values()].flatMap((loops) => (loops.length === 1 ? loops : []));
}

export function loopAt(program: Program, line: number): Loop | undefined {
	return loopsOf(program).find(({ range }) => range.line === line);
}

/** "z wierszy 2–5", to follow the word "pętla". */
export function whereIs(loop: Loop): string {
	const { first, last } = linesOf(loop);
	return first === last ? `z wiersza ${first}` : `z wierszy ${first}–${last}`;
}
