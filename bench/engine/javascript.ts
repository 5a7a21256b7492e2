/**
 * The baselines, written out from a listing's tree so that all run the very same algorithm. It
 * knows only what the benchmark's listings use: one statement a line, and no type to check.
 */
import type * as Tree from '../../src/lib/pseudocode/tree';
import { constantOf, placesOf, statementsIn } from '../../src/lib/pseudocode/walk';

const OPERATORS: Record<string, string> = {
	'=': '===',
	'≠': '!==',
	'≤': '<=',
	'≥': '>=',
	mod: '%',
	oraz: '&&',
	lub: '||'
};

/**
 * The body of a function. With `traced` it is a generator's, which yields each step's line and
 * each callee, and passes each write through `log`. Without, it is plain ES5.
 */
export function javascriptOf({ main, routines }: Tree.Program, traced: boolean): string {
	const step = ({ range }: Tree.Statement): string => (traced ? `yield ${range.line};` : '');
	const all = (nodes: Tree.Expression[]): string => nodes.map(value).join(', ');
	const sign = (operator: string): string => OPERATORS[operator] ?? operator;
	const references = routines.flatMap(({ parameters }) =>
		parameters.filter(({ byReference }) => byReference).map(({ name }) => name)
	);

	function value(node: Tree.Expression): string {
		switch (node.kind) {
			case 'name':
				return node.name;
			case 'index':
				return `${value(node.target)}[${value(node.index)}]`;
			case 'arithmetic':
			case 'logic':
				return `(${value(node.left)} ${sign(node.operator)} ${value(node.right)})`;
			case 'comparison': {
				const link = (operator: string, at: number): string =>
					`${value(node.operands[at])} ${sign(operator)} ${value(node.operands[at + 1])}`;
				return `(${node.operators.map(link).join(' && ')})`;
			}
			case 'builtin':
				if (node.name === 'losuj') return `losuj(${all(node.args)})`;
				return `screen(${node.args.length > 0 ? all(node.args) : 0})`;
			case 'call':
				return call(node);
			case 'list':
			case 'unary':
				throw new Error(`No baseline for a ${node.kind}`);
			default:
				return JSON.stringify(node.value);
		}
	}

	/** A `var` parameter is a variable of the main program, copied in and out. */
	function call({ name, args, range }: Tree.RoutineCall): string {
		const { parameters } = routines.find((routine) => routine.name === name) as Tree.Routine;
		const shared = parameters.flatMap((parameter, at) =>
			parameter.byReference ? [[parameter.name, value(args[at])]] : []
		);
		const plain = `${name}(${all(args.filter((_, at) => !parameters[at].byReference))})`;
		const made = traced ? `(yield ${range.line}, yield ${plain})` : plain;
		if (shared.length === 0) return made;
		const copied = (from: number): string =>
			shared.map((p) => `${p[1 - from]} = ${p[from]}`).join();
		return `(${copied(1)}, $ = ${made}, ${copied(0)}, $)`;
	}

	function write(place: Tree.Place, source: string): string {
		const key = place.kind === 'index' ? value(place.index) : 0;
		return `${value(place)} = ${traced ? `log(${place.range.line}, ${key}, ${source})` : source}`;
	}

	function statement(node: Tree.Statement): string {
		const test = (condition: string): string =>
			traced ? `($ = ${condition}, yield ${node.range.line}, $)` : condition;
		switch (node.kind) {
			case 'assign':
				return `${write(node.target, value(node.value))}; ${step(node)}`;
			case 'swap':
				return `$ = ${value(node.left)}; ${write(node.left, value(node.right))}; ${write(node.right, '$')}; ${step(node)}`;
			case 'input':
				return `${write(node.target, 'read()')}; ${step(node)}`;
			case 'output':
				return `print(${node.values.map(value).join(' + " " + ')}); ${step(node)}`;
			case 'perform':
				return `${value(node.call)}; ${node.call.kind === 'call' ? '' : step(node)}`;
			case 'result':
				return `$ = ${value(node.value)}; ${step(node)} return $;`;
			case 'declare': {
				const [array, rows] = [node.array.name, value(node.bounds[0].high)];
				const cell = node.bounds.length > 1 ? '[]' : '0';
				return `${array} = []; for ($ = 0; $ <= ${rows}; $++) ${array}[$] = ${cell}; ${step(node)}`;
			}
			case 'if':
				return `if (${test(value(node.condition))}) {${block(node.body)}} else {${block(node.otherwise)}}`;
			case 'while':
				return `while (${test(value(node.condition))}) {${block(node.body)}}`;
			case 'repeat':
				return `do {${block(node.body)}} while (!${test(value(node.condition))});`;
			case 'for': {
				const { counter, from, to, body } = node;
				const next = `${counter.name} + ${constantOf(node.step) ?? 1}`;
				const goesOn = test(`${counter.name} <= ${value(to)}`);
				return `for (${write(counter, value(from))}; ${goesOn}; ${write(counter, next)}) {${block(body)}}`;
			}
			default:
				throw new Error(`No baseline for ${node.kind}`);
		}
	}

	function block(statements: Tree.Statement[]): string {
		return statements.map(statement).join('\n');
	}

	function localsOf(body: Tree.Statement[]): string[] {
		const places = statementsIn(body).flatMap(placesOf);
		return ['$', ...places.flatMap((place) => (place.kind === 'name' ? [place.name] : []))];
	}

	const functions = routines.map(({ name, parameters, body }) => {
		const names = (byReference: boolean): string[] =>
			parameters.filter((one) => one.byReference === byReference).map((one) => one.name);
		const locals = localsOf(body).filter((local) => !names(true).includes(local));
		return `function${traced ? '*' : ''} ${name}(${names(false)}) {var ${locals}; ${block(body)}}`;
	});
	return [`var ${[...localsOf(main), ...references]};`, ...functions, block(main)].join('\n');
}
