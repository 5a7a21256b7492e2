import { asFailure } from '../../tracer/failure';
import type { Algorithm, Repeated, Steps } from '../../tracer/protocol';
import type { Value } from '../../tracer/value';
import type { Expression, Program } from '../tree';
import { subexpressions } from '../walk';
import type { Code, CompiledProgram } from './code';
import { compile } from './compiler';
import { DEFAULT_DIALECT, type Context, type Dialect, type Shared } from './context';
import { placed } from './placing';
import { hasWideCharacter } from './texts';

/** A listing as an algorithm that the recorder can run. `call` is made after the main program. */
export function machine(
	program: Program,
	dialect: Dialect = DEFAULT_DIALECT,
	call?: Expression
): Algorithm {
	return (runtime) => {
		const { globals } = runtime.memory;
		const data = globals.variables();
		const given = new Set(data.map(({ name }) => name));
		const compiled = compile(program, { dialect, scopes: runtime.scopes, given, call });
		const wideTexts =
			[...program.lines, ...data.map(({ value }) => value)].some(hasWideCharacter) ||
			(call !== undefined && hasWideText(call));
		const { base, intDiv } = dialect;
		const shared: Shared = { base, intDiv, runtime, budget: runtime.budget, globals, wideTexts };
		return execute(compiled, compiled.main, { shared, frame: globals, temporaries: [] }, 0);
	};
}

function hasWideText(call: Expression): boolean {
	return subexpressions(call).some((node) => node.kind === 'text' && hasWideCharacter(node.value));
}

/** Runs one call from an instruction on, yielding as a game's generator would. */
export function* execute(
	program: CompiledProgram,
	{ instructions }: Code,
	context: Context,
	start: number
): Steps<Value | undefined> {
	const { shared } = context;
	let unfinished: number | Repeated | undefined;
	let next = start;
	let instruction = instructions[next];
	try {
		for (;;) {
			instruction = instructions[next++];
			switch (instruction.op) {
				case 'step':
					if (unfinished !== undefined) yield unfinished;
					unfinished = instruction.signal;
					shared.budget.work += instruction.work;
					break;
				case 'do':
					instruction.run(context);
					break;
				case 'jump':
					if (!instruction.unless?.(context)) next = instruction.target;
					break;
				case 'ask':
					instruction.receive(context, (yield instruction.ask) as string);
					break;
				case 'call': {
					const { line } = instruction.range;
					const callee = program.routines.get(instruction.routine) as Code;
					const result = yield {
						kind: 'call',
						line,
						loop: typeof unfinished === 'object' ? unfinished.loop : 0,
						bare: instruction.bare,
						scope: callee.scope,
						args: instruction.args(context),
						body: (frame) => execute(program, callee, { shared, frame, temporaries: [] }, 0)
					};
					unfinished = instruction.bare || line === 0 ? undefined : line;
					instruction.receive(context, result);
					break;
				}
				case 'return': {
					const result = instruction.result(context);
					if (unfinished !== undefined) yield unfinished;
					return result;
				}
			}
		}
	} catch (thrown) {
		const failure = placed(asFailure(thrown), instruction.range);
		if (typeof unfinished === 'object') failure.loop = unfinished.loop;
		throw failure;
	}
}
