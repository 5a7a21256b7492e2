/** Refuses operations on the wrong kind of value, which no compiler would take. */
import type * as Tree from '../../pseudocode/tree';
import { expressionsOf, isPlace, operandsOf } from '../../pseudocode/walk';
import { refusals } from '../messages';
import { nodesOf } from '../nodes';
import { kindOf } from './inference';
import type { Scopes } from './scopes';
import { isArray, isNumber, isText, type Type } from './types';
import type { Typing } from './typing';

type Test = (type: Type) => boolean;
type Demand = [operand: Tree.Expression, test: Test];

export const PROCEDURES = ['dopisz', 'wyczyśćEkran', 'ustawKursor', 'ustawTło', 'piszNaEkranie'];

const isTruth: Test = (type) => type === 'truth';
const isSequence: Test = (type) => isArray(type) || isText(type);
const isOrdered: Test = (type) => isNumber(type) || isText(type);
const like =
	(model: Type): Test =>
	(type) =>
		kindOf(type) === kindOf(model);
const all = (operands: Tree.Expression[], test: Test): Demand[] =>
	operands.map((operand) => [operand, test]);

export function checkOperands(scopes: Scopes, typing: Typing): void {
	for (const statement of scopes.statements()) {
		const nodes = nodesOf(statement);
		for (const node of nodes) {
			if (statement.kind === 'perform' && statement.call === node) continue;
			if (
				node.kind === 'call'
					? !scopes.hasResult(scopes.callee(node))
					: node.kind === 'builtin' && PROCEDURES.includes(node.name)
			) {
				throw refusals.noResult(node.range, (node as Tree.RoutineCall).name);
			}
		}
		const demands = [
			...ofStatement(statement, typing),
			...nodes.flatMap((node) => ofExpression(node, typing))
		];
		for (const [operand, test] of demands) {
			const type = typing.of(operand);
			if (!test(type)) throw refusals.wrongType(operand.range, kindOf(type));
		}
	}
}

function ofStatement(statement: Tree.Statement, typing: Typing): Demand[] {
	if ('condition' in statement) return [[statement.condition, isTruth]];
	if (statement.kind === 'forEach') return [[statement.collection, isSequence]];
	if (statement.kind === 'assign') return [[statement.value, like(typing.of(statement.target))]];
	if (statement.kind === 'swap') return [[statement.right, like(typing.of(statement.left))]];
	return statement.kind === 'for' || statement.kind === 'declare'
		? all(expressionsOf(statement), isNumber)
		: [];
}

function ofExpression(node: Tree.Expression, typing: Typing): Demand[] {
	switch (node.kind) {
		case 'index':
			return [
				[node.target, isSequence],
				[node.index, isNumber]
			];
		case 'unary':
			return [[node.operand, node.operator === 'nie' ? isTruth : isNumber]];
		case 'logic':
			return all(operandsOf(node), isTruth);
		case 'arithmetic':
			return isText(typing.of(node)) ? [] : all(operandsOf(node), isNumber);
		case 'comparison':
			return node.operators.flatMap((operator, at): Demand[] => {
				const [left, right] = node.operands.slice(at);
				const model = typing.of(right);
				if (operator === '∈')
					return [
						[right, isSequence],
						[left, like(typing.itemOf(model) ?? 'int')]
					];
				return [
					[left, like(model)],
					...(operator === '=' || operator === '≠' ? [] : all([left], isOrdered))
				];
			});
		case 'builtin':
			return ofBuiltin(node, typing);
		default:
			return [];
	}
}

function ofBuiltin({ name, args }: Tree.BuiltinCall, typing: Typing): Demand[] {
	if (name === 'napis' || name === 'piszNaEkranie') return [];
	if (name === 'rozmiar') return all(args, isSequence);
	if (name === 'kod' || name === 'ustawTło') return all(args, isText);
	if (name === 'dopisz') return [[args[0], (type) => isArray(type) && isPlace(args[0])]];
	if (name !== 'min' && name !== 'max') return all(args, isNumber);
	if (args.length === 1)
		return all(args, (type) => isOrdered(isArray(type) ? type.cell.type : type));
	return [...all(args, isOrdered), ...all(args, like(typing.of(args[0])))];
}
