import type * as Tree from '../../pseudocode/tree';
import { isArray, isText, type ArrayType, type Type } from '../analysis/types';
import { notes } from '../messages';
import { shifted } from '../nodes';
import { atom, Binding, call, infix, member, within, type Code } from '../writing/code';
import { ExpressionWriter, type Division } from '../writing/expressions';
import { listed, UNPRINTABLE } from '../writing/lines';
import { listText, realText, SCREEN, sparseCells, sparseSize } from './helpers';

const COMPARISONS = { '=': '==', '≠': '!=', '<': '<', '≤': '<=', '>': '>', '≥': '>=', '∈': 'in' };

export class PythonValues extends ExpressionWriter {
	truth(value: boolean): Code {
		return atom(value ? 'True' : 'False');
	}

	text(value: string): Code {
		if (value === '"') return atom(`'"'`);
		const escaped = (character: string): string =>
			`\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
		return atom(
			`"${value.replace(/["\\]/g, '\\$&').replace(new RegExp(UNPRINTABLE, 'gu'), escaped)}"`
		);
	}

	list(node: Tree.ListLiteral): Code {
		const { scopes } = this.facts;
		const type = this.typeOf(node) as ArrayType;
		const items = node.items.map((item) => this.as(item, type.cell.type).text);
		if (items.length === 0) return this.blank(type);
		if (!type.sparse) return atom(listed('[', items, ']'));
		const low = scopes.givenLows.get(node.range) ?? scopes.base;
		const cells = listed(
			'{',
			items.map((item, at) => `${low + at}: ${item}`),
			'}'
		);
		return isArray(type.cell.type)
			? call('defaultdict', this.maker(type.cell.type), cells)
			: atom(cells);
	}

	/** What a variable or a cell holds before it is set. */
	blank(type: Type): Code {
		if (!isArray(type))
			return isText(type) ? atom('""') : type === 'truth' ? this.truth(false) : atom('0');
		if (!type.sparse) return atom('[]');
		return isArray(type.cell.type) ? call('defaultdict', this.maker(type.cell.type)) : atom('{}');
	}

	cell({ target, index }: Tree.Index): Code {
		const type = this.typeOf(target);
		if (isArray(type) && type.sparse) this.draft.notes.add(notes.dictionary('słownik'));
		const low = !isArray(type) ? this.facts.scopes.base : type.sparse ? 0 : type.low;
		return member(this.of(target), `[${this.fromZero(index, low).text}]`);
	}

	/** A text with one character replaced. */
	edited({ target, index }: Tree.Index, character: Code): Code {
		const { base } = this.facts.scopes;
		const [start, end] = [index, shifted(index, 1)].map((at) => this.fromZero(at, base).text);
		const whole = this.of(target);
		const head = infix(member(whole, `[:${start}]`), '+', character, Binding.Sum);
		return infix(head, '+', member(whole, `[${end}:]`), Binding.Sum);
	}

	as(node: Tree.Expression, type: Type): Code {
		const code = this.of(node);
		if (type === 'int' && this.typeOf(node) === 'real') return call('int', code);
		if (!isArray(type) || this.facts.effects.isFresh(node)) return code;
		if (!isArray(type.cell.type)) return member(code, '.copy()');
		this.draft.imports.add('from copy import deepcopy');
		return call('deepcopy', code);
	}

	asText(node: Tree.Expression): Code {
		const type = this.typeOf(node);
		return isText(type) ? this.of(node) : this.written(this.of(node), type);
	}

	/** An argument of `print`, which needs no `str`. */
	printable(node: Tree.Expression): Code {
		return printsAlike(this.typeOf(node)) ? this.of(node) : this.asText(node);
	}

	/** The cells of an array in their order, or a text. */
	items(node: Tree.Expression): Code {
		const type = this.typeOf(node);
		return isArray(type) && type.sparse
			? call(sparseCells(this.draft), this.of(node))
			: this.of(node);
	}

	protected override argument(arg: Tree.Expression, type: Type, byReference = false): Code {
		const holder = arg.kind === 'index' ? this.typeOf(arg.target) : undefined;
		if (!byReference || arg.kind !== 'index' || isArray(type) || !isArray(holder) || !holder.sparse)
			return super.argument(arg, type, byReference);
		// The routine may be the first to set this cell.
		return member(this.of(arg.target), `.get(${this.as(arg.index, 'int').text})`);
	}

	protected not(operand: Code): Code {
		return { text: `not ${within(operand, Binding.Sum)}`, binding: Binding.Not };
	}

	protected logic(left: Code, operator: Tree.Logic['operator'], right: Code): Code {
		return operator === 'oraz'
			? infix(left, 'and', right, Binding.And)
			: infix(left, 'or', right, Binding.Or);
	}

	protected comparison({ operands, operators }: Tree.Comparison): Code {
		const [first, second] = operands;
		if (operators.length === 1 && second.kind === 'truth' && operators[0] !== '∈') {
			return second.value === (operators[0] === '=') ? this.of(first) : this.not(this.of(first));
		}
		const parts = operands.map((operand, at) =>
			within(operators[at - 1] === '∈' ? this.items(operand) : this.of(operand), Binding.Sum)
		);
		return {
			text: parts.reduce((chain, part, at) => `${chain} ${COMPARISONS[operators[at - 1]]} ${part}`),
			binding: Binding.Compare
		};
	}

	protected membership(item: Tree.Expression, collection: Tree.Expression, answer: boolean): Code {
		return infix(this.of(item), answer ? 'in' : 'not in', this.items(collection), Binding.Compare);
	}

	protected join(pieces: Tree.Expression[]): Code {
		return pieces
			.map((piece) => this.asText(piece))
			.reduce((left, right) => infix(left, '+', right, Binding.Sum));
	}

	protected quotient(left: Tree.Expression, right: Tree.Expression): Code {
		return infix(this.of(left), '/', this.of(right), Binding.Product);
	}

	protected divide(left: Tree.Expression, operator: Division, right: Tree.Expression): Code {
		const code = infix(
			this.of(left),
			operator === 'div' ? '//' : '%',
			this.of(right),
			Binding.Product
		);
		return operator === 'div' && [left, right].some((side) => this.typeOf(side) === 'real')
			? call('int', code)
			: code;
	}

	protected power({ left, right }: Tree.Arithmetic): Code {
		return {
			text: `${within(this.of(left), Binding.Atom)} ** ${within(this.of(right), Binding.Sign)}`,
			binding: Binding.Power
		};
	}

	protected round(inner: Tree.Expression, up: boolean): Code {
		const isRoot =
			inner.kind === 'builtin' && inner.name === 'sqrt' && this.typeOf(inner.args[0]) === 'int';
		if (isRoot && !up) return this.math('isqrt', inner.args[0]);
		if (!isRoot || this.facts.trial.large().length === 0)
			return this.math(up ? 'ceil' : 'floor', inner);
		return infix(this.math('isqrt', shifted(inner.args[0], -1)), '+', atom('1'), Binding.Sum);
	}

	protected builtin({ name, args }: Tree.BuiltinCall): Code {
		const [first, second] = args;
		const type = this.typeOf(first);
		switch (name) {
			case 'rozmiar':
				return call(isArray(type) && type.sparse ? sparseSize(this.draft) : 'len', this.of(first));
			case 'kod':
				return call('ord', this.of(first));
			case 'znak':
				return call('chr', this.as(first, 'int'));
			case 'sqrt':
				return this.math('sqrt', first);
			case 'losuj':
				this.draft.imports.add('import random');
				return call('random.randrange', this.as(first, 'int'));
			case 'piszNaEkranie':
				return call('print', this.printable(first), 'end=""');
			case 'dopisz': {
				const [list, { sparse, cell }] = [this.of(first), type as ArrayType];
				const item = this.as(second, cell.type).text;
				return member(
					list,
					sparse
						? `[max(${list.text}, default=${this.facts.scopes.base - 1}) + 1] = ${item}`
						: `.append(${item})`
				);
			}
			default:
				return call(name, ...args.map((arg) => this.items(arg)));
		}
	}

	protected screen(command: keyof typeof SCREEN): string {
		return this.draft.helper(command, (name) => SCREEN[command](name, this.draft));
	}

	private math(name: string, arg: Tree.Expression): Code {
		this.draft.imports.add('import math');
		return call(`math.${name}`, this.of(arg));
	}

	/** What makes the rows of a dictionary as they are needed. */
	private maker(row: ArrayType): string {
		this.draft.imports.add('from collections import defaultdict');
		const { text } = this.blank(row);
		return text === '[]' ? 'list' : text === '{}' ? 'dict' : `lambda: ${text}`;
	}

	/** In the listing's notation, where a text stands in quotes. */
	private written(value: Code, type: Type): Code {
		if (printsAlike(type)) return call('str', value);
		if (type === 'real') return call(realText(this.draft), value);
		if (type === 'truth')
			return {
				text: `"prawda" if ${within(value, Binding.Or)} else "fałsz"`,
				binding: Binding.Choice
			};
		if (!isArray(type)) return { text: `'"' + ${value.text} + '"'`, binding: Binding.Sum };
		return call(
			listText(this.draft, this.written(atom('x'), type.cell.type).text, type.sparse),
			value
		);
	}
}

/** Python writes integers and lists of them as a listing does. */
function printsAlike(type: Type): boolean {
	return isArray(type) ? !type.sparse && printsAlike(type.cell.type) : type === 'int';
}
