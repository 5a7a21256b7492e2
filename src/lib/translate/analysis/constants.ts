import type * as Tree from '../../pseudocode/tree';
import { constantOf, subexpressions } from '../../pseudocode/walk';
import type { Scopes, Variable } from './scopes';

/** Variables that the main program sets once, to a literal, and that are meant as constants. */
export class Constants {
	readonly definitions = new Map<Variable, Tree.Assign>();

	constructor(private readonly scopes: Scopes) {
		const statements = scopes.statements();
		const written = statements
			.flatMap((one) => scopes.writtenBy(one))
			.map((place) => scopes.of(place));
		const inBounds = statements
			.flatMap((one) => (one.kind === 'declare' ? one.bounds : []))
			.flatMap(({ low, high }) => [...subexpressions(low), ...subexpressions(high)])
			.flatMap((node) => (node.kind === 'name' ? [scopes.of(node)] : []));
		for (const statement of scopes.main.body) {
			if (statement.kind !== 'assign' || statement.target.kind !== 'name') continue;
			const variable = scopes.of(statement.target);
			const literal =
				statement.value.kind === 'text' || Number.isSafeInteger(constantOf(statement.value));
			const meant = /^\p{Lu}[\p{Lu}\d_]+$/u.test(variable.name) || inBounds.includes(variable);
			if (literal && meant && written.indexOf(variable) === written.lastIndexOf(variable)) {
				this.definitions.set(variable, statement);
			}
		}
	}

	has(variable: Variable): boolean {
		return this.definitions.has(variable);
	}

	/** The value of an integer expression that a compiler can work out. */
	valueOf(node: Tree.Expression): number | undefined {
		if (node.kind === 'name') {
			const definition = this.definitions.get(this.scopes.of(node));
			return definition && constantOf(definition.value);
		}
		if (node.kind === 'unary') {
			const operand = this.valueOf(node.operand);
			return operand === undefined ? undefined : -operand;
		}
		if (node.kind !== 'arithmetic')
			return Number.isInteger(constantOf(node)) ? constantOf(node) : undefined;
		const [left, right] = [this.valueOf(node.left), this.valueOf(node.right)];
		if (left === undefined || right === undefined) return undefined;
		if (node.operator === '*') return left * right;
		return node.operator === '+' ? left + right : node.operator === '-' ? left - right : undefined;
	}
}
