import type { Scope, Scopes } from '../../tracer/frame';
import type * as Tree from '../tree';
import { expressionsOf, linesOf, placesOf, splitPlace, statementsIn } from '../walk';
import { CallHoister } from './calls';
import type { Code, CompiledProgram, Jump } from './code';
import type { Dialect, Evaluate, Observer } from './context';
import { itemCounter, numericCounter } from './counters';
import * as effects from './effects';
import { Emitter } from './emitter';
import { ExpressionCompiler } from './expressions';

export interface CompileOptions {
	dialect: Dialect;
	scopes: Scopes;
	/** The names of the given data. */
	given: ReadonlySet<string>;
	/** A call from outside the listing, made after its main program. */
	call?: Tree.Expression;
	observer?: Observer;
}

export function compile(program: Tree.Program, options: CompileOptions): CompiledProgram {
	const { scopes, call } = options;
	const routines = new Map(program.routines.map((routine) => [routine.name, routine]));
	const compiler = (scope: Scope): BodyCompiler =>
		new BodyCompiler(program.lines, routines, scope, options);
	return {
		main: compiler(scopes.main).compile(program.main, call),
		routines: new Map(
			program.routines.map(({ name, parameters, body }) => {
				const scope = scopes.of(
					name,
					parameters.map((parameter) => parameter.name)
				);
				return [name, compiler(scope).compile(body)];
			})
		)
	};
}

/** The jumps out of one loop, waiting for their targets. */
interface Exits {
	breaks: Jump[];
	continues: Jump[];
}

/** Compiles the statements of one routine, or of the main program. */
class BodyCompiler {
	private readonly out: Emitter;
	private readonly expressions: ExpressionCompiler;
	private readonly calls: CallHoister;
	private readonly loops: Exits[] = [];
	private readonly statementsOnLine = new Map<number, number>();
	/** Set when a call follows the main program, whose results and stops then lead to it. */
	private endings: Jump[] | undefined;

	constructor(
		lines: string[],
		routines: ReadonlyMap<string, Tree.Routine>,
		private readonly scope: Scope,
		{ dialect, scopes, given, observer }: CompileOptions
	) {
		this.out = new Emitter(lines, observer);
		this.expressions = new ExpressionCompiler(
			{ scope, main: scopes.main, given },
			dialect,
			observer
		);
		this.calls = new CallHoister(routines, this.out, this.expressions);
	}

	compile(body: Tree.Statement[], call?: Tree.Expression): Code {
		const { out, scope } = this;
		for (const { range } of statementsIn(body)) {
			this.statementsOnLine.set(range.line, (this.statementsOnLine.get(range.line) ?? 0) + 1);
		}
		if (call) this.endings = [];
		this.block(body);
		this.land(this.endings ?? []);
		const range = call?.range ?? { line: out.line, column: 1, endColumn: 1 };
		out.add({ op: 'return', range, result: call ? this.calls.outermost(call) : () => undefined });
		return { scope, instructions: out.instructions, entries: out.entries };
	}

	private block(statements: Tree.Statement[]): void {
		for (const statement of statements) {
			if (statement.kind !== 'repeat') this.out.open(statement.range);
			if (statement.kind === 'if') this.if(statement);
			else if (statement.kind === 'while') this.while(statement);
			else if (statement.kind === 'repeat') this.repeat(statement);
			else if (statement.kind === 'for' || statement.kind === 'forEach') this.for(statement);
			else this.simple(statement);
		}
	}

	private simple(statement: Exclude<Tree.Statement, Tree.If | Tree.Loop>): void {
		const { out, expressions } = this;
		const { range } = statement;
		out.begin({ statement, role: 'do' });
		if (statement.kind === 'perform' && statement.call.kind === 'call') {
			return this.calls.perform(statement.call, this.statementsOnLine.get(range.line) === 1);
		}
		const indices = placesOf(statement).flatMap((place) => splitPlace(place).indices);
		this.calls.hoist([...expressionsOf(statement), ...indices]);

		switch (statement.kind) {
			case 'assign':
				return out.do(range, effects.assignment(statement, expressions));
			case 'swap':
				return out.do(range, effects.swap(statement, expressions));
			case 'output':
				return out.do(range, effects.output(statement, expressions));
			case 'declare':
				return out.do(range, effects.declaration(statement, expressions));
			case 'perform':
				return out.do(range, expressions.effect(statement.call as Tree.BuiltinCall));
			case 'input': {
				const { name } = splitPlace(statement.target).root;
				const ask = { kind: 'ask', line: range.line, expects: statement.expects, name } as const;
				return out.add({ op: 'ask', range, ask, receive: effects.input(statement, expressions) });
			}
			case 'break':
				return void this.loops.at(-1)?.breaks.push(out.jump(range));
			case 'continue':
				return void this.loops.at(-1)?.continues.push(out.jump(range));
			case 'result':
			case 'stop': {
				const result =
					statement.kind === 'result' ? expressions.value(statement.value) : () => undefined;
				if (!this.endings) return out.add({ op: 'return', range, result });
				out.do(range, result);
				this.endings.push(out.jump(range));
			}
		}
	}

	private if(statement: Tree.If): void {
		const toOtherwise = this.out.jump(statement.range, this.condition(statement));
		this.block(statement.body);
		const toEnd = statement.otherwise.length > 0 ? [this.out.jump(statement.range)] : [];
		this.land([toOtherwise]);
		this.block(statement.otherwise);
		this.land(toEnd);
	}

	private while(statement: Tree.While): void {
		const { out } = this;
		const firstPass = out.jump(statement.range);
		const again = out.again(statement.range, bodyLines(statement));
		this.land([firstPass]);
		const exit = out.jump(statement.range, this.condition(statement));
		this.loopBack(statement, again, exit);
	}

	private for(statement: Tree.For | Tree.ForEach): void {
		const { out, scope, expressions } = this;
		const { range } = statement;
		const counts = statement.kind === 'for';
		out.begin({ statement, role: counts ? 'set' : 'test' });
		this.calls.hoist(expressionsOf(statement));
		const { start, test, advance } = counts
			? numericCounter(statement, scope, expressions)
			: itemCounter(statement, scope, expressions);
		const emitAdvance = (): void => {
			out.begin({ statement, role: 'advance' });
			out.do(range, advance);
		};

		out.do(range, start);
		const firstPass = out.jump(range);
		const again = out.again(range, bodyLines(statement));
		if (counts) emitAdvance();
		else out.begin({ statement, role: 'test' });
		this.land([firstPass]);
		if (counts) out.begin({ statement, role: 'test' });
		const exit = out.jump(range, out.decision(test));
		if (!counts) emitAdvance();
		this.loopBack(statement, again, exit);
	}

	private repeat(statement: Tree.Repeat): void {
		const { out } = this;
		const { range } = statement;
		const body = bodyLines(statement);
		let again = out.here;
		// A body that starts in the middle of a line has no step of its own to come back to.
		if (body.first === out.line) {
			const firstPass = out.jump(range);
			again = out.again(statement.body[0].range, body);
			this.land([firstPass]);
		}
		const { breaks, continues } = this.loopBody(statement);
		this.land(continues);
		out.open(range);
		const holds = this.condition(statement);
		out.jump(range, statement.until ? holds : (context) => !holds(context), again);
		this.land(breaks);
	}

	private loopBack(loop: Tree.Loop, again: number, exit: Jump): void {
		const { breaks, continues } = this.loopBody(loop);
		this.land([...continues, this.out.jump(loop.range)], again);
		this.land([...breaks, exit]);
	}

	private loopBody(loop: Tree.Loop): Exits {
		const exits: Exits = { breaks: [], continues: [] };
		this.loops.push(exits);
		this.block(loop.body);
		this.loops.pop();
		return exits;
	}

	private condition(statement: Tree.If | Tree.While | Tree.Repeat): Evaluate<boolean> {
		this.out.begin({ statement, role: 'test' });
		this.calls.hoist([statement.condition]);
		return this.out.decision(this.expressions.condition(statement.condition));
	}

	private land(jumps: Jump[], target = this.out.here): void {
		for (const jump of jumps) jump.target = target;
	}
}

function bodyLines(loop: Tree.Loop): { first: number; last: number } {
	const [opening] = loop.body;
	return { first: opening ? linesOf(opening).first : -1, last: linesOf(loop).last };
}
