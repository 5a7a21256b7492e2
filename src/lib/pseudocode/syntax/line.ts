import type { Diagnostic } from '../diagnostic';
import type { Comment } from '../tree';
import * as say from './messages';
import { scan, type Token } from './scanner';

/** A line that holds more than a label or a comment. */
export interface Line {
	number: number;
	/** The width of all that stands before the first token: spaces, labels and markers. */
	indent: number;
	tokens: Token[];
}

/** `(*)`, a bullet, `krok 2.`, `K01:`, `2.1.`, `7`, `a.`, `b)` or `(iv)`. */
const LABEL =
	/\s*(?:\(\*+\)|[*•▪◦–−-]+(?=\s)|krok\s*\d+(?:\.\d+)*(?:[.:)]|(?=\s+\p{L}))(?!=)|k\d+[.:](?!=)|\d+(?:\.\d+)*(?:[.:)]|(?=\s|$))|(?:[a-z]|[ivx]{2,4})(?:\)|\.(?=\s))|\((?:\d+|[a-z]|[ivx]{2,4})\))/iuy;
const MAX_LABELS = 3;
const TAB = 4;

/** All that stands before a line's first token. */
export function marginOf(text: string): string {
	let end = 0;
	for (let count = 0; count < MAX_LABELS; count++) {
		LABEL.lastIndex = end;
		if (LABEL.test(text)) end = LABEL.lastIndex;
	}
	return text.slice(0, text.length - text.slice(end).trimStart().length);
}

function widthOf(margin: string): number {
	let width = 0;
	for (const character of margin) width += character === '\t' ? TAB - (width % TAB) : 1;
	return width;
}

/**
 * After `9.` and `10.` the text is either aligned or pushed along by the longer label.
 * The reading that gives fewer levels is the one that the author meant.
 */
function indentsOf(margins: string[]): number[] {
	const aligned = margins.map(widthOf);
	const pushed = margins.map((margin) => widthOf(margin.replace(/\d+|[ivx]+/gi, '0')));
	return new Set(pushed).size < new Set(aligned).size ? pushed : aligned;
}

export function readLines(
	texts: string[],
	diagnostics: Diagnostic[]
): { lines: Line[]; comments: Comment[] } {
	const lines: Line[] = [];
	const margins: string[] = [];
	const comments: Comment[] = [];
	texts.forEach((text, index) => {
		const margin = marginOf(text);
		const { tokens, comment } = scan(text, index + 1, margin.length);
		if (comment) {
			const remark = comment.text.replace(/^(\/[/*]|.)|\*\/$/g, '').trim();
			comments.push({ line: index + 1, text: remark });
			const mayDivide = tokens.at(-1)?.kind === 'word' && /^\/\/ ?\d+\s*$/.test(comment.text);
			if (mayDivide) diagnostics.push(say.commentOrDivision(comment.range, remark));
		}
		if (tokens.length === 0) return;
		lines.push({ number: index + 1, indent: 0, tokens });
		margins.push(margin);
	});
	indentsOf(margins).forEach((indent, index) => (lines[index].indent = indent));
	return { lines, comments };
}
