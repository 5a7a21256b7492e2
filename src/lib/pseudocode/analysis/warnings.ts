import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from '../diagnostic';
import { fold } from '../syntax/words';
import type { Program } from '../tree';
import { allStatements, statementsIn } from '../walk';
import { dataNames, type DataName } from './data';
import { needsOf } from './flow';
import * as say from './messages';
import { namesAssigned, namesRead, namesWritten } from './names';

/** Every suspect is compared with every name, so both are capped. */
const MOST_NAMES = 300;
const LONGEST_NAME = 32;
/** `liczba1` and `liczba2`, or `sumaA` and `sumaB`, differ on purpose. */
const SUFFIX = /(?<=\p{Ll})(?:_?\d+|_\p{L}|\p{Lu})$/u;

function isNearMiss(name: string, other: string): boolean {
	const length = Math.min(name.length, other.length);
	const [one, two] = [fold(name), fold(other)];
	if (one === two) return length >= 3;
	if (length < 4 || name.replace(SUFFIX, '') === other.replace(SUFFIX, '')) return false;
	const edits = distance(one, two);
	const transposed = [...one].sort().join() === [...two].sort().join();
	return edits === 1 || (edits === 2 && (transposed || length >= 8));
}

function typos(program: Program, data: DataName[]): Diagnostic[] {
	const set = new Set([
		...allStatements(program).flatMap(namesWritten),
		...program.routines.flatMap(({ parameters }) => parameters.map(({ name }) => name))
	]);
	const known = [...set, 'prawda', 'fałsz'].filter(({ length }) => length <= LONGEST_NAME);
	const candidates = known.slice(0, MOST_NAMES);
	return data.slice(0, MOST_NAMES).flatMap(({ name, range }) => {
		if (set.has(name) || name.length > LONGEST_NAME) return [];
		const likely = candidates.find((other) => isNearMiss(name, other));
		return likely ? [say.likelyTypo(range, name, likely)] : [];
	});
}

/** A routine's own `i` is no mistake. One that updates a name, or sets it and never looks, is. */
function localCopies(program: Program, data: DataName[]): Diagnostic[] {
	const shared = new Set(statementsIn(program.main).flatMap(namesWritten));
	for (const { name, required } of data) if (required) shared.delete(name);
	return [...needsOf(program.routines).values()].flatMap(({ routine, reads }) => {
		const statements = statementsIn(routine.body);
		const used = new Set(statements.flatMap(namesRead));
		const settled = new Set(routine.parameters.map(({ name }) => name));
		const assignments = statements.filter(({ kind }) => kind !== 'for' && kind !== 'forEach');
		return assignments.flatMap(namesAssigned).flatMap(({ name, range }) => {
			if (!shared.has(name) || settled.has(name)) return [];
			settled.add(name);
			const suspect = reads.get(name)?.required || !used.has(name);
			return suspect ? [say.localCopy(range, name, routine.name)] : [];
		});
	});
}

/** Likely mistakes in a listing that parses. */
export function warningsOf(program: Program): Diagnostic[] {
	const data = dataNames(program);
	return [...typos(program, data), ...localCopies(program, data)].sort(
		({ range: one }, { range: other }) => one.line - other.line || one.column - other.column
	);
}
