/** The variables that a trace table can show, and those that it shows unless told otherwise. */
import type { Loop, Program, Statement } from '../../pseudocode/tree';
import { allStatements, isLoop, statementsIn } from '../../pseudocode/walk';
import { isLiteral, namesIn, namesWrittenBy, nodesOf } from '../reading';

/** The column of what was printed. No variable can have this name, and links hold it. */
export const OUTPUT = '>';

const USUAL_COLUMNS = 6;

export function headingOf(column: string): string {
	return column === OUTPUT ? 'wypisano' : column;
}

/** The names that a loop, or else the whole listing, mentions: in the listing's order. */
export function columnsOf(program: Program, loop: Loop | undefined): string[] {
	const owner = routineOf(program, loop);
	const seen = loop
		? statementsIn([...(owner?.body ?? []), ...program.main])
		: allStatements(program);
	const parameters = (loop ? (owner ? [owner] : []) : program.routines).flatMap((routine) =>
		routine.parameters.map(({ name }) => name)
	);
	const prints = allStatements(program).some(({ kind }) => kind === 'output');
	return [
		...new Set([...namesIn(seen.flatMap(nodesOf)), ...parameters, ...(prints ? OUTPUT : [])])
	];
}

/** The chosen columns that exist or, if there are none, the variables that change. */
export function shownColumns(program: Program, loop: Loop | undefined, chosen: string[]): string[] {
	const all = columnsOf(program, loop);
	const known = all.filter((name) => chosen.includes(name));
	if (known.length > 0) return known;
	const statements = loop ? statementsIn([loop]) : allStatements(program);
	const changing = new Set([
		...changedBy(statements),
		...(loop
			? []
			: program.routines.flatMap(({ parameters }) => parameters.map(({ name }) => name)))
	]);
	// What an inner loop leaves in its counter tells nothing, and differs between languages.
	const inner = loop ? statementsIn(loop.body) : [];
	for (const statement of inner)
		if (statement.kind === 'for') changing.delete(statement.counter.name);
	const usual = [...changing].filter((name) => all.includes(name)).slice(0, USUAL_COLUMNS);
	if (withCallees(program, statements).some(({ kind }) => kind === 'output')) usual.push(OUTPUT);
	return usual.length > 0
		? all.filter((name) => usual.includes(name))
		: all.slice(0, USUAL_COLUMNS);
}

/** Constants are left out: a name given a value written out, once, outside any loop. */
function changedBy(statements: Statement[]): string[] {
	const repeated = new Set(statements.filter(isLoop).flatMap(({ body }) => statementsIn(body)));
	return statements.flatMap((statement) => {
		if (statement.kind === 'assign' && isLiteral(statement.value) && !repeated.has(statement))
			return [];
		const handedOver = nodesOf(statement).flatMap((node) =>
			node.kind === 'call' ? namesIn(node.args) : []
		);
		return [...namesWrittenBy(statement), ...handedOver];
	});
}

/** Undefined for the main program. */
export function routineOf(
	program: Program,
	statement: Statement | undefined
): Program['routines'][number] | undefined {
	return statement && program.routines.find(({ body }) => statementsIn(body).includes(statement));
}

/** Statements, and those of every routine that they may call. */
export function withCallees(program: Program, statements: Statement[]): Statement[] {
	const found = new Set(statements);
	const called = new Set<string>();
	for (const statement of found) {
		for (const node of nodesOf(statement)) {
			if (node.kind !== 'call' || called.has(node.name)) continue;
			called.add(node.name);
			const body = program.routines.find(({ name }) => name === node.name)?.body ?? [];
			for (const inner of statementsIn(body)) found.add(inner);
		}
	}
	return [...found];
}
