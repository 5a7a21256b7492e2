import { Failure } from '../../tracer/failure';
import type { Range } from '../../tracer/range';
import { ArrayValue, type Value } from '../../tracer/value';
import type { Arithmetic, BuiltinCall, Comparison, Expression, Index, Name } from '../tree';
import { isPlace, splitPlace } from '../walk';
import { asNumeric, asSmallInteger, calculate, isInteger, narrowed } from './arithmetic';
import { BUILTINS, integerRoot } from './builtins';
import { asTruth, compare } from './comparison';
import type { Dialect, Evaluate, Observer } from './context';
import { failures } from './failures';
import { append, cellOf } from './places';
import { Variable, type Namespace } from './variable';

/** A variable under its indices, which are computed once for each use. */
export interface CompiledPlace {
	variable: Variable;
	keys: Evaluate<number[]>;
}

const NO_KEYS: number[] = [];
const SAFE = Number.MAX_SAFE_INTEGER;

/** Turns expressions into closures. Calls of routines have been hoisted out, into temporaries. */
export class ExpressionCompiler {
	/** Expressions already computed on their line, and the temporary that holds each. */
	readonly hoisted = new Map<Expression, number>();

	constructor(
		private readonly namespace: Namespace,
		private readonly dialect: Dialect,
		private readonly observer: Observer | undefined
	) {}

	value(node: Expression): Evaluate {
		const temporary = this.hoisted.get(node);
		if (temporary !== undefined) return (context) => context.temporaries[temporary];
		return this.observed(node, this.compile(node));
	}

	condition(node: Expression): Evaluate<boolean> {
		const value = this.value(node);
		if (node.kind === 'comparison' || node.kind === 'logic') return value as Evaluate<boolean>;
		return at(node.range, (context) => asTruth(value(context)));
	}

	variable(node: Name): Variable {
		return new Variable(node, this.namespace);
	}

	place(node: Name | Index): CompiledPlace {
		const { root, indices } = splitPlace(node);
		return { variable: this.variable(root), keys: this.keys(indices) };
	}

	/** A built-in called for its effect, which need not have a value. */
	effect(node: BuiltinCall): Evaluate<Value | undefined> {
		if (node.name === 'dopisz') return this.append(node);
		const args = node.args.map((arg) => this.value(arg));
		const builtin = BUILTINS[node.name];
		return at(node.range, (context) =>
			builtin(
				args.map((arg) => arg(context)),
				context.shared
			)
		);
	}

	observed<Result extends Value>(node: Expression, evaluate: Evaluate<Result>): Evaluate<Result> {
		const { observer } = this;
		if (!observer) return evaluate;
		return (context) => {
			const value = evaluate(context);
			observer.computed(node, value);
			return value;
		};
	}

	private compile(node: Expression): Evaluate {
		switch (node.kind) {
			case 'number':
			case 'text':
			case 'truth': {
				const { value } = node;
				return typeof value === 'bigint' ? () => narrowed(value) : () => value;
			}
			case 'list': {
				const items = node.items.map((item) => this.value(item));
				return (context) => {
					const { base, runtime } = context.shared;
					return new ArrayValue(
						base,
						items.map((item) => runtime.copyOf(item(context)))
					);
				};
			}
			case 'name': {
				const variable = this.variable(node);
				return (context) => variable.read(context);
			}
			case 'index':
				return this.index(node);
			case 'unary': {
				if (node.operator === 'nie') {
					const operand = this.condition(node.operand);
					return (context) => !operand(context);
				}
				const operand = this.value(node.operand);
				return at(node.range, (context) => -asNumeric(operand(context)) || 0);
			}
			case 'arithmetic':
				return this.arithmetic(node);
			case 'comparison':
				return this.comparison(node);
			case 'logic': {
				const [left, right] = [this.condition(node.left), this.condition(node.right)];
				return node.operator === 'oraz'
					? (context) => left(context) && right(context)
					: (context) => left(context) || right(context);
			}
			case 'builtin': {
				const call = this.exactRounding(node) ?? this.effect(node);
				return (context) => {
					const result = call(context);
					if (result === undefined) throw failures.noResult(node.name, node.range);
					return result;
				};
			}
			case 'call':
				throw new Error(`The call of ${node.name} was not hoisted`);
		}
	}

	private keys(indices: Expression[]): Evaluate<number[]> {
		const keys = indices.map((index) => this.value(index));
		if (keys.length === 0) return () => NO_KEYS;
		if (keys.length === 1) return (context) => [asSmallInteger(keys[0](context))];
		return (context) => keys.map((key) => asSmallInteger(key(context)));
	}

	private index(node: Index): Evaluate {
		const indices = [node.index];
		let root = node.target;
		for (; root.kind === 'index' && !this.hoisted.has(root); root = root.target) {
			indices.unshift(root.index);
		}
		const name = 'name' in root ? root.name : '…';
		const [whole, keys] = [this.value(root), this.keys(indices)];
		return at(node.range, (context) => cellOf(whole(context), name, keys(context), context.shared));
	}

	private arithmetic(node: Arithmetic): Evaluate {
		const [left, right] = [this.value(node.left), this.value(node.right)];
		const operator = node.operator === '/' && this.dialect.intDiv ? 'div' : node.operator;
		const sign = operator === '+' ? 1 : operator === '-' ? -1 : 0;
		return (context) => {
			const a = left(context);
			const b = right(context);
			if (sign !== 0 && typeof a === 'number' && typeof b === 'number') {
				const sum = a + sign * b;
				if (sum <= SAFE && sum >= -SAFE) return sum;
			}
			try {
				return calculate(operator, a, b, context.shared);
			} catch (thrown) {
				throw placed(thrown, node.range);
			}
		};
	}

	private comparison({ operands, operators, range }: Comparison): Evaluate<boolean> {
		const values = operands.map((operand) => this.value(operand));
		return at(range, (context) => {
			let left = values[0](context);
			for (let link = 0; link < operators.length; link++) {
				const right = values[link + 1](context);
				if (!compare(operators[link], left, right, context.shared)) return false;
				left = right;
			}
			return true;
		});
	}

	/** `⌊a / b⌋` and `⌊√n⌋` of integers stay exact, where the real in between would not be. */
	private exactRounding({ name, args: [inner], range }: BuiltinCall): Evaluate | undefined {
		if ((name !== 'podłoga' && name !== 'sufit') || this.hoisted.has(inner)) return undefined;
		const up = name === 'sufit';
		if (inner.kind === 'arithmetic' && inner.operator === '/' && !this.dialect.intDiv) {
			const [left, right] = [this.value(inner.left), this.value(inner.right)];
			return at(range, (context) => {
				const [a, b, { shared }] = [left(context), right(context), context];
				if (b === 0 || !isInteger(a) || !isInteger(b)) {
					return BUILTINS[name]([calculate('/', a, b, shared)], shared) as Value;
				}
				const quotient = calculate('div', a, b, shared);
				return up && calculate('mod', a, b, shared)
					? calculate('+', quotient, 1, shared)
					: quotient;
			});
		}
		if (inner.kind !== 'builtin' || inner.name !== 'sqrt') return undefined;
		const square = this.value(inner.args[0]);
		return at(range, (context) => {
			const [n, { shared }] = [square(context), context];
			if (!isInteger(n) || n < 2 ** 50) {
				return BUILTINS[name]([BUILTINS.sqrt([n], shared) as Value], shared) as Value;
			}
			const root = integerRoot(BigInt(n), shared);
			return narrowed(up && root * root < n ? root + 1n : root);
		});
	}

	private append({ args: [list, item], range }: BuiltinCall): Evaluate<undefined> {
		const value = this.value(item);
		if (!isPlace(list)) {
			const given = this.value(list);
			return at(range, (context) => {
				throw failures.wrongKind('zmiennej z listą', given(context));
			});
		}
		const { variable, keys } = this.place(list);
		return at(range, (context) => void append(context, variable, keys(context), value(context)));
	}
}

/** Gives a failure this range, unless it has a narrower one. */
export function placed(thrown: unknown, range: Range): unknown {
	if (thrown instanceof Failure) thrown.range ??= range;
	return thrown;
}

function at<Result>(range: Range, evaluate: Evaluate<Result>): Evaluate<Result> {
	return (context) => {
		try {
			return evaluate(context);
		} catch (thrown) {
			throw placed(thrown, range);
		}
	};
}
