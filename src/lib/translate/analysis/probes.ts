/** Writes a listing out again with probes in it, so that an ordinary run reports on itself. */
import type * as Tree from '../../pseudocode/tree';
import type { Range } from '../../tracer/range';
import { ArrayValue, type Value } from '../../tracer/value';
import { nowhere } from '../nodes';

/** A letter that starts every name, so that none reads as a keyword or meets a probe's own. */
export const MARK = 'ǂ';
export const [LOWEST, HIGHEST] = [`${MARK}0min`, `${MARK}0max`];
const SPARE = `${MARK}0`;

const PROBES = `funkcja ${MARK}0number(x, k)
	jeżeli x > ${HIGHEST}[k] to ${HIGHEST}[k] ← x
	jeżeli x < ${LOWEST}[k] to ${LOWEST}[k] ← x
	zwróć x
funkcja ${MARK}0gaps(x, k)
	jeżeli "?," ∈ napis(x) lub "?]" ∈ napis(x) to ${HIGHEST}[k] ← 1
	zwróć x
funkcja ${MARK}0chance(x)
	wczytaj x
	zwróć x`;

export interface ProbePlan {
	/** A `number` keeps its extremes; `gaps` notes an array with an unset cell. */
	probeOf(node: Tree.Expression): 'number' | 'gaps' | undefined;
	/** Cells to read before a statement writes them. The read fails where the write would add one. */
	cellsBefore(statement: Tree.Statement): Tree.Index[];
}

export class ProbedListing {
	readonly source: string;
	readonly call: string | undefined;
	readonly data = new Map<string, Value>();
	/** By their number, from 0. */
	readonly probed: Tree.Expression[] = [];
	/** What each line stands for. */
	readonly origins: { range: Range; cell?: Tree.Index }[] = [];
	private readonly lines: string[] = [];

	constructor(
		{ main, routines }: Tree.Program,
		call: Tree.Expression | undefined,
		private readonly plan: ProbePlan
	) {
		this.block(main, 0);
		for (const { name, parameters, body, range } of routines) {
			const names = parameters.map((one) => (one.byReference ? 'var ' : '') + MARK + one.name);
			this.line(`funkcja ${MARK}${name}(${names.join(', ')})`, 0, range);
			this.block(body, 1);
		}
		this.call = call && this.value(call);
		this.source = [...this.lines, PROBES].join('\n');
		const zeros = new ArrayValue(0, Array<Value>(this.probed.length).fill(0));
		this.data.set(LOWEST, zeros).set(HIGHEST, zeros);
	}

	private line(text: string, depth: number, range: Range, cell?: Tree.Index): void {
		this.lines.push('\t'.repeat(depth) + text);
		this.origins.push({ range, cell });
	}

	private block(block: Tree.Statement[], depth: number): void {
		if (block.length === 0) this.line(`${SPARE} ← 0`, depth, nowhere());
		for (const statement of block) {
			const { range } = statement;
			for (const cell of this.plan.cellsBefore(statement)) {
				this.line(`${SPARE} ← ${this.bare(cell)}`, depth, range, cell);
			}
			this.line(this.header(statement), depth, range);
			if ('body' in statement) this.block(statement.body, depth + 1);
			if (statement.kind === 'if' && statement.otherwise.length > 0) {
				this.line('w przeciwnym razie', depth, range);
				this.block(statement.otherwise, depth + 1);
			} else if (statement.kind === 'repeat') {
				const condition = this.value(statement.condition);
				this.line(`aż ${statement.until ? '' : 'nie '}${condition}`, depth, range);
			}
		}
	}

	private header(statement: Tree.Statement): string {
		const value = (node: Tree.Expression): string => this.value(node);
		switch (statement.kind) {
			case 'assign':
				return `${this.bare(statement.target)} ← ${value(statement.value)}`;
			case 'swap':
				return `${this.bare(statement.left)} ↔ ${this.bare(statement.right)}`;
			case 'if':
				return `jeżeli ${value(statement.condition)} to`;
			case 'while':
				return `dopóki ${value(statement.condition)} wykonuj`;
			case 'for': {
				const [from, to, step] = [statement.from, statement.to, statement.step].map(value);
				return `dla ${this.bare(statement.counter)} od ${from} do ${to} z krokiem ${step}`;
			}
			case 'forEach':
				return `dla każdego ${this.bare(statement.item)} z ${value(statement.collection)}`;
			case 'perform':
				return `wywołaj ${this.bare(statement.call)}`;
			case 'result':
				return `zwróć ${value(statement.value)}`;
			case 'output':
				return `${SPARE} ← [${this.values(statement.values)}]`;
			case 'input':
				return `wczytaj ${SPARE}`;
			case 'declare': {
				const bounds = statement.bounds.map(({ low, high }) => `${value(low)}..${value(high)}`);
				return `${this.bare(statement.array)}[${bounds.join(', ')}] – tablica`;
			}
			default:
				return WORDS[statement.kind];
		}
	}

	private values(nodes: Tree.Expression[]): string {
		return nodes.map((node) => this.value(node)).join(', ');
	}

	private value(node: Tree.Expression): string {
		const [text, probe] = [this.bare(node), this.plan.probeOf(node)];
		return probe ? `${MARK}0${probe}(${text}, ${this.probed.push(node) - 1})` : text;
	}

	private bare(node: Tree.Expression): string {
		switch (node.kind) {
			case 'number':
			case 'text':
			case 'truth': {
				// As data, a literal needs no quoting.
				const name = `${MARK}${this.data.size + 1}`;
				this.data.set(name, node.value);
				return name;
			}
			case 'list':
				return `[${this.values(node.items)}]`;
			case 'name':
				return MARK + node.name;
			case 'index':
				return `${this.bare(node.target)}[${this.value(node.index)}]`;
			case 'call':
				return `${MARK}${node.name}(${this.values(node.args)})`;
			case 'builtin': {
				const [open, close] = BRACKETS[node.name] ?? [`${node.name}(`, ')'];
				return open + this.values(node.args) + close;
			}
			case 'unary':
				return `(${node.operator} ${this.value(node.operand)})`;
			case 'arithmetic':
			case 'logic':
				return `(${this.value(node.left)} ${node.operator} ${this.value(node.right)})`;
			case 'comparison': {
				const parts = node.operands.map(
					(one, at) => `${this.value(one)} ${node.operators[at] ?? ''}`
				);
				return `(${parts.join(' ')})`;
			}
		}
	}
}

const WORDS = { repeat: 'powtarzaj', break: 'przerwij', continue: 'kontynuuj', stop: 'zakończ' };

/** A draw waits for input, which ends the run: what follows it is not certain. */
const BRACKETS: Partial<Record<Tree.BuiltinName, string[]>> = {
	podłoga: ['⌊', '⌋'],
	sufit: ['⌈', '⌉'],
	losuj: [`${MARK}0chance(`, ')']
};
