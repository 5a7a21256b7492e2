import type * as Tree from '../../pseudocode/tree';
import { blocksOf, constantOf, isLoop } from '../../pseudocode/walk';
import { nodesOf } from '../nodes';
import type { Facts } from './facts';
import type { Variable } from './scopes';

/** Which numbers are never negative, so that a truncating division is as good as `div`. */
export class Signs {
	private readonly mayBeNegative = new Set<Variable>();
	/** Uses of a name under a test such as `n > 0`. */
	private readonly guarded = new Set<Tree.Expression>();

	constructor(private readonly facts: Facts) {
		const { scopes } = facts;
		for (const { body } of scopes.units) this.guard(body, []);
		const statements = scopes.statements();
		for (let before = -1; before < this.mayBeNegative.size;) {
			before = this.mayBeNegative.size;
			for (const statement of statements) this.spread(statement);
		}
	}

	isNatural(node: Tree.Expression): boolean {
		switch (node.kind) {
			case 'number':
				return true;
			case 'name':
				return this.guarded.has(node) || !this.mayBeNegative.has(this.facts.scopes.of(node));
			case 'builtin':
				return ['rozmiar', 'kod', 'abs', 'sqrt', 'losuj'].includes(node.name);
			case 'arithmetic':
				if (node.operator === 'mod') return this.isNatural(node.right);
				return node.operator !== '-' && this.isNatural(node.left) && this.isNatural(node.right);
			default:
				return false;
		}
	}

	private spread(statement: Tree.Statement): void {
		const { scopes, constants } = this.facts;
		for (const place of scopes.writtenBy(statement)) {
			const variable = scopes.of(place);
			const stays =
				statement.kind === 'assign' && place === statement.target
					? this.isNatural(statement.value) &&
						(statement !== variable.given || constants.has(variable))
					: statement.kind === 'for' &&
						place === statement.counter &&
						this.isNatural(statement.from) &&
						this.isNatural(statement.step);
			if (!stays) this.mayBeNegative.add(variable);
		}
		for (const unit of scopes.routines) {
			for (const parameter of scopes.parametersOf(unit)) this.mayBeNegative.add(parameter);
		}
	}

	private guard(block: Tree.Statement[], positive: Variable[]): void {
		const { scopes, effects } = this.facts;
		let known = positive;
		for (const statement of block) {
			const effect = effects.ofBlock([statement]);
			const kept =
				effect.calls.size > 0 && !effect.pure ? [] : known.filter((one) => !effect.changes(one));
			if (isLoop(statement) || effect.calls.size > 0) known = kept;
			for (const node of nodesOf(statement)) {
				if (node.kind === 'name' && known.includes(scopes.of(node))) this.guarded.add(node);
			}
			const tested =
				statement.kind === 'if' || statement.kind === 'while'
					? this.testedBy(statement.condition)
					: [];
			blocksOf(statement).forEach((inner, at) =>
				this.guard(inner, at === 0 ? [...known, ...tested] : known)
			);
			known = kept;
		}
	}

	private testedBy(node: Tree.Expression): Variable[] {
		if (!this.facts.effects.of(node).pure) return [];
		if (node.kind === 'logic' && node.operator === 'oraz')
			return [node.left, node.right].flatMap((side) => this.testedBy(side));
		if (node.kind !== 'comparison' || !['>', '≥'].includes(node.operators[0])) return [];
		const [left, right] = node.operands;
		return left.kind === 'name' && (constantOf(right) ?? -1) >= 0
			? [this.facts.scopes.of(left)]
			: [];
	}
}
