/** Random syntax trees with every kind of statement, and labels from tiny to unwieldy. */
import fc from 'fast-check';
import type { Expression, Name, Program, Statement } from '../../../src/lib/pseudocode/tree';
import { statementsIn } from '../../../src/lib/pseudocode/walk';

const range = { line: 1, column: 1, endColumn: 1 };

const name = fc
	.constantFrom('i', 'n', 'suma', 'czyZgadniete', 'bardzoDługaNazwaZmiennejPomocniczejNumerDwa')
	.map((name): Name => ({ kind: 'name', name, range }));
const text = fc
	.constantFrom('', '_', 'Podaj jedną literę, a potem naciśnij Enter', '🐊🐊 漢字')
	.map((value): Expression => ({ kind: 'text', value, range }));

function node<T>(kind: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) {
	return fc.record(fields).map((values) => ({ kind, range, ...values }) as T);
}

const short = fc.constant<Expression>({ kind: 'name', name: 'x', range });
const atom = fc.oneof(name, text);
const comparison = node<Expression>('comparison', {
	operands: fc.tuple(atom, atom),
	operators: fc.constant(['≤'])
});
const value = fc.oneof(
	{ weight: 12, arbitrary: short },
	atom,
	comparison,
	node<Expression>('logic', { operator: fc.constant('lub'), left: comparison, right: comparison }),
	node<Expression>('call', { name: fc.constant('f'), args: fc.array(atom, { maxLength: 2 }) })
);

function block(depth: number, inLoop: boolean): fc.Arbitrary<Statement[]> {
	const kinds = [
		node<Statement>('assign', { target: short, value }),
		node<Statement>('output', { values: fc.tuple(value) }),
		fc.oneof(node<Statement>('result', { value }), node<Statement>('stop'))
	];
	if (inLoop) kinds.push(fc.oneof(node<Statement>('break'), node<Statement>('continue')));
	if (depth > 0) {
		const [body, looped] = [block(depth - 1, inLoop), block(depth - 1, true)];
		const choice = (otherwise: fc.Arbitrary<Statement[]>) =>
			node<Statement>('if', { condition: value, body, otherwise });
		const optional = fc.oneof(fc.constant([]), body);
		kinds.push(
			choice(optional),
			choice(fc.tuple(choice(fc.oneof(optional, fc.tuple(choice(optional)))))),
			fc.oneof(
				node<Statement>('while', { condition: value, body: looped }),
				node<Statement>('repeat', { condition: value, body: looped, until: fc.boolean() })
			),
			fc.oneof(
				node<Statement>('for', {
					counter: name,
					from: value,
					to: value,
					step: short,
					body: looped
				}),
				node<Statement>('forEach', { item: name, collection: value, body: looped })
			)
		);
	}
	return fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 3 });
}

export const programs = fc
	.oneof(block(1, false), block(2, false), block(3, false))
	.map((shared) => {
		const main: Statement[] = JSON.parse(JSON.stringify(shared));
		statementsIn(main).forEach((statement, index) => (statement.range.line = index + 1));
		return { lines: [], main, routines: [], comments: [] } satisfies Program;
	});
