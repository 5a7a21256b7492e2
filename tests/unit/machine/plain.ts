/** The random programs' part of the language, walked straight from the tree, as an oracle. */
import type { Program } from '../../../src/lib/pseudocode/tree';
import { allStatements } from '../../../src/lib/pseudocode/walk';

const written = (value) => {
	if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
	if (typeof value === 'boolean') return value ? 'prawda' : 'fałsz';
	return typeof value === 'string' ? `"${value}"` : `${value}`;
};
const printed = (value) => (typeof value === 'string' ? value : written(value));
const mod = (a, b) => ((a % b) + b) % b;
const div = (a, b) => (a - mod(a, b)) / b;

const OPERATORS = {
	'+': (a, b) => a + b,
	'-': (a, b) => a - b,
	'*': (a, b) => a * b,
	'^': (a, b) => a ** b,
	'/': (a, b) => [a, b],
	div,
	mod,
	'=': (a, b) => a === b,
	'≠': (a, b) => a !== b,
	'<': (a, b) => a < b,
	'≤': (a, b) => a <= b,
	'>': (a, b) => a > b,
	'≥': (a, b) => a >= b,
	'∈': (a, b) => b.includes(a)
};
const BUILTINS = {
	abs: (a) => (a < 0 ? -a : a),
	min: (a, b) => (a < b ? a : b),
	max: (a, b) => (a > b ? a : b),
	rozmiar: (a) => BigInt(a.length),
	napis: printed,
	podłoga: ([a, b]) => div(a, b),
	sufit: ([a, b]) => -div(-a, b)
};

/** One call. Each variable is a box, so that a `var` parameter can share it. */
class Call {
	boxes = new Map();
	result;
	/** The line whose step is under way. */
	private line: number | undefined;

	constructor(private readonly run) {}

	block(statements) {
		for (const statement of statements) {
			const exit = this.statement(statement);
			if (exit) return exit;
		}
	}

	endStep() {
		const { steps, stack } = this.run;
		if (this.line) steps.push({ line: this.line, variables: stack.map((call) => call.picture()) });
		this.line = undefined;
	}

	private picture() {
		return Object.fromEntries([...this.boxes].map(([name, { value }]) => [name, written(value)]));
	}

	private reach({ range }) {
		if (range.line !== this.line) this.endStep();
		this.line = range.line;
	}

	private statement(node) {
		if (node.kind !== 'repeat') this.reach(node);
		switch (node.kind) {
			case 'assign': {
				const value = this.value(node.value);
				return void (this.place(node.target).value = value);
			}
			case 'swap': {
				const [left, right] = [this.place(node.left), this.place(node.right)];
				return void ([left.value, right.value] = [right.value, left.value]);
			}
			case 'output':
				return void this.run.output.push(node.values.map((v) => printed(this.value(v))).join(' '));
			case 'perform':
				return void this.call(node.call, this.run.isAlone(node));
			case 'if':
				return this.block(this.value(node.condition) ? node.body : node.otherwise);
			case 'result':
				this.result = this.value(node.value);
				return node.kind;
			case 'break':
			case 'continue':
				return node.kind;
			default:
				for (const passes = this.passes(node); !passes.next().done;) {
					const exit = this.block(node.body);
					if (exit === 'break') return;
					if (exit !== 'result' && node.kind !== 'repeat') this.endStep();
				}
		}
	}

	private *passes(node) {
		if (node.kind === 'while') {
			for (; this.value(node.condition); this.reach(node)) yield;
		} else if (node.kind === 'repeat') {
			for (let again = true; again;) {
				yield;
				this.reach(node);
				again = this.value(node.condition) !== node.until;
				if (again) this.endStep();
			}
		} else if (node.kind === 'forEach') {
			for (const item of this.value(node.collection)) {
				this.place(node.item).value = item;
				yield;
				this.reach(node);
			}
		} else {
			const [from, to, step] = [node.from, node.to, node.step].map((part) => this.value(part));
			const counter = this.place(node.counter);
			for (counter.value = from; (to - counter.value) * step >= 0; counter.value += step) {
				yield;
				this.reach(node);
			}
		}
	}

	private find(name) {
		return this.boxes.get(name) ?? this.run.stack[0].boxes.get(name);
	}

	private place(node) {
		if (node.kind === 'name') {
			if (!this.boxes.has(node.name))
				this.boxes.set(node.name, { value: this.find(node.name)?.value });
			return this.boxes.get(node.name);
		}
		const whole =
			node.target.kind === 'name' ? this.find(node.target.name) : this.place(node.target);
		const offset = Number(this.value(node.index)) - 1;
		return {
			get value() {
				return whole.value[offset];
			},
			set value(value) {
				if (Array.isArray(whole.value)) whole.value[offset] = value;
				else whole.value = [...whole.value].with(offset, value).join('');
			}
		};
	}

	private value(node) {
		const all = (nodes) => nodes.map((part) => this.value(part));
		switch (node.kind) {
			case 'number':
				return BigInt(node.value);
			case 'list':
				return all(node.items);
			case 'name':
				return this.find(node.name).value;
			case 'index':
				return this.place(node).value;
			case 'unary':
				return node.operator === '-' ? -this.value(node.operand) : !this.value(node.operand);
			case 'arithmetic':
				return OPERATORS[node.operator](...all([node.left, node.right]));
			case 'comparison': {
				let left = this.value(node.operands[0]);
				return node.operators.every((operator, at) =>
					OPERATORS[operator](left, (left = this.value(node.operands[at + 1])))
				);
			}
			case 'logic':
				return this.value(node.left) === (node.operator === 'lub')
					? node.operator === 'lub'
					: this.value(node.right);
			case 'builtin':
				return BUILTINS[node.name](...all(node.args));
			case 'call':
				return this.call(node, false);
			default:
				return node.value;
		}
	}

	private call(node, bare) {
		const { program, stack } = this.run;
		const { parameters, body } = program.routines.find(({ name }) => name === node.name);
		const callee = new Call(this.run);
		parameters.forEach(({ name, byReference }, at) => {
			const arg = node.args[at];
			callee.boxes.set(name, byReference ? this.find(arg.name) : { value: this.value(arg) });
		});
		this.endStep();
		stack.push(callee);
		callee.block(body);
		callee.endStep();
		stack.pop();
		if (!bare) this.reach(node);
		return callee.result;
	}
}

/** Each step's line, with the variables of each call on the stack. */
export function plainRun(program: Program) {
	const lines = allStatements(program).map(({ range }) => range.line);
	const isAlone = ({ range }) => lines.indexOf(range.line) === lines.lastIndexOf(range.line);
	const run = { program, isAlone, stack: [], steps: [], output: [] };
	const main = new Call(run);
	run.stack.push(main);
	main.block(program.main);
	main.endStep();
	return { steps: run.steps, output: run.output, result: main.result?.toString() ?? null };
}
