export interface Point {
	x: number;
	y: number;
}

export type Shape = 'terminal' | 'io' | 'operation' | 'call' | 'decision';
export type Wording = 'pascal' | 'listing';
export type Answer = 'TAK' | 'NIE';

/** `x` and `y` are the top left corner. */
export interface Box extends Point {
	/** An `actionId`, `start`, `stop` (the end of the text) or `stop:` and the id of the box before. */
	id: string;
	shape: Shape;
	width: number;
	height: number;
	text: string[];
	line: number | undefined;
	/** The first of the listing's routines that the box names. */
	calls: string | undefined;
}

export interface EdgePoint extends Point {
	/** The edge runs into another one here, and gets an arrowhead. */
	joins?: boolean;
}

/** The whole way from one box to another. Edges overlap only on the way to the same box. */
export interface Edge {
	from: string;
	to: string;
	points: EdgePoint[];
	/** `x` is the middle of the word and `y` its baseline. */
	label?: { text: Answer; x: number; y: number };
}

/** Boxes are in reading order, START first. `spine` is the x of the main line. */
export interface Chart {
	routine: string | undefined;
	width: number;
	height: number;
	spine: number;
	boxes: Box[];
	edges: Edge[];
}
