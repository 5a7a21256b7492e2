/**
 * Random programs that always run to their end. Every variable has one type and is set first,
 * numbers are kept small, indices stay in bounds, and every loop and recursion counts down.
 */
import fc from 'fast-check';
import type * as Tree from '../../src/lib/pseudocode/tree';
import type { Expression, Name, Place, Routine, Statement } from '../../src/lib/pseudocode/tree';

export type Sample = Pick<Tree.Program, 'main' | 'routines'>;

/** The choices that a program or a spelling is made from. Each is a zero once they run out. */
export class Dice {
	private at = 0;
	constructor(private readonly rolls: number[]) {}

	below(limit: number): number {
		return (this.rolls[this.at++] ?? 0) % limit;
	}

	pick<Item>(...items: Item[]): Item {
		return items[this.below(items.length)];
	}
}

export const rolls = (length: number) =>
	fc.array(fc.noBias(fc.nat(5039)), { minLength: length / 4, maxLength: length, size: 'max' });

const range = { line: 1, column: 1, endColumn: 1 };
const name = (name: string): Name => ({ kind: 'name', name, range });
const text = (value: string): Expression => ({ kind: 'text', value, range });
const minus = (operand: Expression): Expression => ({
	kind: 'unary',
	operator: '-',
	operand,
	range
});
const number = (value: number): Expression =>
	value < 0 ? minus(number(-value)) : { kind: 'number', value, range };
const apply = (
	left: Expression,
	operator: Tree.ArithmeticOperator,
	right: Expression
): Expression => ({ kind: 'arithmetic', operator, left, right, range });
const compare = (
	left: Expression,
	operator: Tree.ComparisonOperator,
	right: Expression
): Expression => ({ kind: 'comparison', operands: [left, right], operators: [operator], range });
const builtin = (name: Tree.BuiltinName, ...args: Expression[]): Expression => ({
	kind: 'builtin',
	name,
	args,
	range
});
const list = (items: Expression[]): Expression => ({ kind: 'list', items, range });
const cell = (target: Expression, index: Expression): Place => ({
	kind: 'index',
	target,
	index,
	range
});
const assign = (target: Place, value: Expression): Statement => ({
	kind: 'assign',
	target,
	value,
	range
});
const times = <Item>(count: number, make: () => Item): Item[] =>
	Array.from({ length: count }, make);

const CELLS = 4;
/** By depth. Many of these names are keywords elsewhere. */
const COUNTERS = ['i', 'j', 'z'];
const FUEL = ['start', 'stop', 'koniec'];

interface Scope {
	/** Integers that may be assigned. */
	numbers: string[];
	counters: string[];
	depth: number;
	inLoop: boolean;
	callable: Routine[];
	isMain: boolean;
}

class Author {
	constructor(private readonly dice: Dice) {}

	program(): Sample {
		const routines: Routine[] = [];
		const count = this.dice.below(4);
		if (count > 0) routines.push(this.recursive());
		if (count > 1) routines.push(this.function(routines.slice()));
		if (count > 2) routines.push(this.procedure());
		const numbers = ['a', 'w', 'do', 'wynik', 'żółw'];
		const scope = {
			numbers,
			counters: [],
			depth: 0,
			inLoop: false,
			callable: routines,
			isMain: true
		};
		const row = () => list(times(CELLS, () => number(this.dice.below(20))));
		const main: Statement[] = [
			...numbers.map((each) => assign(name(each), number(this.dice.below(30) - 5))),
			assign(name('tablica'), row()),
			assign(name('M'), list(times(CELLS, row))),
			assign(name('s'), text('kość')),
			assign(name('jest'), { kind: 'truth', value: true, range }),
			...times(2, () => this.block(scope)).flat(),
			{ kind: 'output', values: [...numbers, 's'].map(name), range }
		];
		if (this.dice.below(2)) main.push({ kind: 'result', value: this.integer(scope, 1), range });
		return { main, routines };
	}

	private routine(title: string, parameters: string[], body: Statement[]): Routine {
		const declared = parameters.map((each) => ({ name: each, byReference: each === 'cel' }));
		return { kind: 'routine', name: title, parameters: declared, body, range };
	}

	private inside(numbers: string[], callable: Routine[] = []): Scope {
		return { numbers, counters: [], depth: 1, inLoop: false, callable, isMain: false };
	}

	private recursive(): Routine {
		const value = () => this.small(this.integer(this.inside(['n']), 1));
		const base: Statement = { kind: 'result', value: value(), range };
		const smaller = apply(name('n'), 'div', number(3));
		const again: Expression = { kind: 'call', name: 'F', args: [smaller], range };
		return this.routine(
			'F',
			['n'],
			[
				{
					kind: 'if',
					condition: compare(name('n'), '≤', number(0)),
					body: [base],
					otherwise: [],
					range
				},
				{ kind: 'result', value: this.small(apply(again, '+', value())), range }
			]
		);
	}

	private function(callable: Routine[]): Routine {
		const scope = this.inside(['x', 'liczba'], callable);
		const body = this.block(scope);
		const value = this.small(this.integer(scope, 2));
		return this.routine('policz', scope.numbers, [...body, { kind: 'result', value, range }]);
	}

	private procedure(): Routine {
		const scope = this.inside(['cel', 'y']);
		return this.routine('Zmień_to', scope.numbers, this.block(scope));
	}

	private block(scope: Scope): Statement[] {
		return times(1 + this.dice.below(3), () => this.statement(scope)).flat();
	}

	private statement(scope: Scope): Statement[] {
		const { dice } = this;
		const variable = () => name(dice.pick(...scope.numbers));
		const place = () => (scope.isMain && dice.below(2) ? this.element(scope, 1) : variable());
		const choice = dice.below(scope.depth < COUNTERS.length ? 13 : 7);
		if (choice === 1) return [{ kind: 'swap', left: place(), right: place(), range }];
		if (choice === 2 && (scope.isMain || scope.numbers.includes('cel'))) {
			const values = times(1 + dice.below(2), () =>
				dice.below(2) ? this.integer(scope, 2) : this.text(scope)
			);
			return [{ kind: 'output', values, range }];
		}
		if (choice === 3 && scope.isMain) return [assign(name('jest'), this.truth(scope, 2))];
		if (choice === 4 && scope.isMain) {
			const target = cell(name('s'), this.index(scope, 1));
			return [
				dice.below(2)
					? assign(target, text('ź'))
					: assign(name('s'), apply(name('s'), '+', this.letter(scope)))
			];
		}
		if (choice === 5 && scope.callable.length > 2) {
			const args = [variable(), this.small(this.integer(scope, 1))];
			return [{ kind: 'perform', call: { kind: 'call', name: 'Zmień_to', args, range }, range }];
		}
		if (choice === 6 && scope.inLoop) {
			const body: Statement[] = [{ kind: dice.pick('break', 'continue'), range }];
			return [{ kind: 'if', condition: this.truth(scope, 1), body, otherwise: [], range }];
		}
		if (choice === 7 || choice === 8) return [this.conditional(scope)];
		if (choice > 8) return this.loop(scope, choice - 9);
		return [assign(place(), this.small(this.integer(scope, 3)))];
	}

	private conditional(scope: Scope): Statement {
		const inner = { ...scope, depth: scope.depth + 1 };
		const [condition, body] = [this.truth(scope, 2), this.block(inner)];
		const choice = this.dice.below(4);
		const otherwise =
			choice < 2 ? [] : choice === 2 ? this.block(inner) : [this.conditional(scope)];
		return { kind: 'if', condition, body, otherwise, range };
	}

	private loop(scope: Scope, kind: number): Statement[] {
		const { dice } = this;
		const inner = { ...scope, depth: scope.depth + 1, inLoop: true };
		if (kind < 2) {
			const counter = name(COUNTERS[scope.depth]);
			const body = this.block({ ...inner, counters: [...scope.counters, counter.name] });
			if (kind === 0 && dice.below(2)) {
				const collection = list(times(1 + dice.below(3), () => this.integer(scope, 0)));
				return [{ kind: 'forEach', item: counter, collection, body, range }];
			}
			const step = dice.pick(1, 1, -1, 2, -3);
			const ends = [number(dice.below(3)), this.index(scope, 1)];
			const [from, to] = step > 0 ? ends : ends.reverse();
			return [{ kind: 'for', counter, from, to, step: number(step), body, range }];
		}
		const fuel = name(FUEL[scope.depth]);
		const body = [assign(fuel, apply(fuel, '-', number(1))), ...this.block(inner)];
		const until = kind === 3 && dice.below(2) === 0;
		const condition = compare(fuel, until ? '≤' : '>', number(0));
		const loop: Statement =
			kind === 2
				? { kind: 'while', condition, body, range }
				: { kind: 'repeat', condition, body, until, openingLine: 1, range };
		return [assign(fuel, number(dice.below(4))), loop];
	}

	private small(value: Expression): Expression {
		return apply(value, 'mod', number(97));
	}

	private index(scope: Scope, depth: number): Expression {
		if (this.dice.below(2) === 0) return number(1 + this.dice.below(CELLS));
		return apply(apply(this.integer(scope, depth - 1), 'mod', number(CELLS)), '+', number(1));
	}

	private element(scope: Scope, depth: number): Place {
		const row = this.dice.below(2) ? cell(name('M'), this.index(scope, depth)) : name('tablica');
		return cell(row, this.index(scope, depth));
	}

	private integer(scope: Scope, depth: number): Expression {
		const { dice } = this;
		const part = () => this.integer(scope, depth - 1);
		const choice = dice.below(depth > 0 ? 12 : 2);
		if (choice === 1) return name(dice.pick(...scope.numbers, ...scope.counters));
		if (choice === 2 || choice === 3) return apply(part(), dice.pick('+', '-', '*'), part());
		if (choice === 4) return apply(part(), dice.pick('div', 'mod'), number(2 + dice.below(9)));
		if (choice === 5) return minus(part());
		if (choice === 6) return apply(this.integer(scope, 0), '^', number(dice.below(3)));
		if (choice === 7) return this.element(scope, depth);
		if (choice === 8) {
			return dice.below(2)
				? builtin('abs', part())
				: builtin(dice.pick('min', 'max'), part(), part());
		}
		if (choice === 9) {
			return dice.below(2)
				? builtin('rozmiar', name(dice.pick('s', 'tablica')))
				: builtin(dice.pick('podłoga', 'sufit'), apply(part(), '/', number(4)));
		}
		if (choice > 9 && scope.callable.length > 0) {
			const callee = dice.pick(...scope.callable.slice(0, 2));
			const args = callee.parameters.map(() => this.small(part()));
			return { kind: 'call', name: callee.name, args, range };
		}
		return number(dice.below(12));
	}

	private truth(scope: Scope, depth: number): Expression {
		const { dice } = this;
		const part = () => this.truth(scope, depth - 1);
		const operator = () => dice.pick<Tree.ComparisonOperator>('=', '≠', '<', '≤', '>', '≥');
		const integer = () => this.integer(scope, depth);
		const choice = dice.below(depth > 0 ? 8 : 2);
		if (choice === 1) return name('jest');
		if (choice === 2) return { kind: 'unary', operator: 'nie', operand: part(), range };
		if (choice === 3 || choice === 4) {
			return {
				kind: 'logic',
				operator: dice.pick('oraz', 'lub'),
				left: part(),
				right: part(),
				range
			};
		}
		if (choice === 5) return compare(this.letter(scope), operator(), text('o'));
		if (choice === 6) return compare(integer(), '∈', name('tablica'));
		const count = choice === 7 ? 2 : 1;
		return {
			kind: 'comparison',
			operands: times(count + 1, integer),
			operators: times(count, operator),
			range
		};
	}

	private letter(scope: Scope): Expression {
		return cell(name('s'), this.index(scope, 1));
	}

	private text(scope: Scope): Expression {
		const literal = text(this.dice.pick('a', 'jeżeli ← // #', 'Żółć, (*) …', '</svg>'));
		if (this.dice.below(2) === 0) return literal;
		return apply(
			literal,
			'+',
			this.dice.below(2) ? this.letter(scope) : builtin('napis', this.integer(scope, 1))
		);
	}
}

/** Trees with no meaningful ranges: print one with `spell` to get a listing. */
export const programs: fc.Arbitrary<Sample> = rolls(1200).map((numbers) =>
	new Author(new Dice(numbers)).program()
);
