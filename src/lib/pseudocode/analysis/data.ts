import type { Range } from '../../tracer/range';
import type { Program } from '../tree';
import { allStatements } from '../walk';
import { Flow, needsOf } from './flow';
import { partsOf } from './names';
import { shapesOf, type Shape } from './shapes';

export interface DataName {
	name: string;
	shape: Shape;
	/** False if the listing may well set it itself, as it does an array filled cell by cell. */
	required: boolean;
	/** A place where it is read. */
	range: Range;
}

/** The names that may be read before they are set, in the order of the listing. */
export function dataNames(program: Program): DataName[] {
	const flow = new Flow(needsOf(program.routines));
	flow.block(program.main);
	// Any routine can be called by hand, and with no main program one of them must be.
	for (const { name } of program.routines) flow.enter(name, program.main.length === 0);
	const shapes = shapesOf(program);
	return [...flow.reads]
		.map(([name, read]) => ({ name, shape: shapes.get(name) ?? 'unknown', ...read }))
		.sort(({ range: one }, { range: other }) => one.line - other.line || one.column - other.column);
}

/** Whether `/` occurs, which some listings write for `div`. */
export function usesDivision(program: Program): boolean {
	return allStatements(program).some((statement) =>
		partsOf(statement).some((part) => part.kind === 'arithmetic' && part.operator === '/')
	);
}
