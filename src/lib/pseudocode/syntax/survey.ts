import type { Clause, ReadLine } from './clauses';

/** What nesting a line needs to know about the lines below it. A line number is 0 for none. */
export interface Survey {
	lastCloser: number;
	/** The only closing word is a bare `koniec` on the last line, which may just end the algorithm. */
	onlyEnds: boolean;
	lastUntil: number;
	/** The last `dopóki` that has no body, and so may be closing a `wykonuj`. */
	lastClosingWhile: number;
	/** Where `początek` occurs, a bare `koniec` always closes a block. */
	hasBegin: boolean;
	/** There are more closing words than headers with a body below them. */
	closesOneLiners: boolean;
}

function count(outline: ReadLine[], test: (first: Clause, last: Clause) => boolean): number {
	return outline.filter(({ clauses }) => test(clauses[0], clauses[clauses.length - 1])).length;
}

export function surveyOf(outline: ReadLine[]): Survey {
	const lastWith = (wanted: Clause['kind']): number =>
		outline.findLast(({ clauses }) => clauses.some(({ kind }) => kind === wanted))?.number ?? 0;
	const closingWhile = outline.findLast(({ clauses, indent }, at) => {
		const [last, next] = [clauses[clauses.length - 1], outline[at + 1]];
		const hasBody = next && (next.indent > indent || next.clauses[0].kind === 'do');
		return last.kind === 'open' && last.bare && !hasBody;
	});
	const closers = count(
		outline,
		(_, last) => last.kind === 'close' && !!last.blocks && !last.blocks.includes('routine')
	);
	const headers = count(
		outline,
		(first, last) => first.kind !== 'else' && last.kind === 'open' && last.block.kind !== 'routine'
	);
	const closing = outline.flatMap(({ clauses }) =>
		clauses.filter((clause) => clause.kind === 'close')
	);
	const onlyEnds =
		closing.length === 1 && !closing[0].blocks && closing[0] === outline.at(-1)?.clauses[0];
	return {
		onlyEnds: onlyEnds && lastWith('begin') <= outline[0].number,
		lastCloser: lastWith('close'),
		lastUntil: lastWith('until'),
		lastClosingWhile: closingWhile?.number ?? 0,
		hasBegin: lastWith('begin') > 0,
		closesOneLiners: closers > headers
	};
}
