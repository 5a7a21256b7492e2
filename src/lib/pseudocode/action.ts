import type { Statement } from './tree';

/**
 * The smallest thing that a step does, and one box of the flowchart. A simple statement is `do`;
 * a condition is `test`; `dla` is `set`, `test`, `advance`; `dla każdego` is `test`, `advance`
 * (take the next item).
 */
export interface Action {
	statement: Statement;
	role: 'do' | 'test' | 'set' | 'advance';
}

/** Unique within a listing, and the same for every parse of it. */
export function actionId({ statement, role }: Action): string {
	return `${statement.range.line}:${statement.range.column}:${role}`;
}
