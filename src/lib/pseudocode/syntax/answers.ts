import type { Expression } from '../tree';
import { placesOf } from '../walk';
import type { Clause, ReadLine } from './clauses';

function namesDefined(clause: Clause): string[] {
	const node =
		clause.kind === 'open' ? clause.block : clause.kind === 'statement' && clause.statement;
	if (!node) return [];
	if (node.kind === 'routine') return node.parameters.map(({ name }) => name);
	return placesOf(node).flatMap((place) => (place.kind === 'name' ? [place.name] : []));
}

/** Exam answers say `wypisz TAK` with no quotes. That is a text, unless the listing sets `TAK`. */
export function readBareAnswers(outline: ReadLine[]): void {
	const clauses = outline.flatMap((line) => line.clauses);
	const defined = new Set(clauses.flatMap(namesDefined));
	const read = (value: Expression): Expression =>
		value.kind === 'name' && ['TAK', 'NIE', 'BRAK'].includes(value.name) && !defined.has(value.name)
			? { kind: 'text', value: value.name, range: value.range }
			: value;
	for (const clause of clauses) {
		if (clause.kind !== 'statement') continue;
		const { statement } = clause;
		if (statement.kind === 'output') statement.values = statement.values.map(read);
		if (statement.kind === 'result') statement.value = read(statement.value);
	}
}
