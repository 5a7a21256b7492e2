import type { Value } from '../../tracer/value';

export type Kind = 'value' | 'condition' | 'line' | 'output';

/** Something that the question's code reads, and its value as a listing would write it. */
export type Given = [label: string, value: string];

export interface Question {
	kind: Kind;
	/** The step that the page shows while it asks. */
	from: number;
	/** The step that holds the answer. */
	step: number;
	/** The line about to run or, where the question is which one that is, the line that just ran. */
	line: number;
	code: string;
	givens: Given[];
	/** A value's place as the listing writes it; none for a routine's result. */
	target?: string;
	/** A condition is the hidden test of a `dla`, before this pass. */
	pass?: 'first' | 'next';
	/** The line before a `line` question has not finished: it is about to call a routine. */
	isCalling?: boolean;
	/** The texts that an output copies from the listing, which need not be typed to the letter. */
	quoted?: string;
	answer: Value;
}
