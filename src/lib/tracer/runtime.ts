import { copyArray, declareArray, nestArray, payForGrowth, type Bounds } from './arrays';
import type { Budget } from './budget';
import { applyEdit, type EditKind } from './edit';
import { limitReached, offScreen } from './failure';
import { Frame, Reference, type Scope, type Scopes, type Slot } from './frame';
import { Entry, type Journal } from './journal';
import { LIMITS } from './limits';
import type { Memory } from './memory';
import type { Random } from './random';
import type { Rope } from './rope';
import { COLOURS, SCREEN, ScreenAction, type Colour } from './screen';
import type { ArrayValue, Value } from './value';

/** What lies outside the program. */
export interface Surroundings {
	random: Random;
	print: (line: string) => void;
}

const WORK = { call: 200, line: 100, rope: 400, character: 20, screen: 200 };
const BYTES = { line: 64, slot: 32 };

/** The only way for an algorithm to change anything. Each change goes into the journal too. */
export class Runtime {
	readonly scopes: Scopes;
	readonly budget: Budget;
	private readonly journal: Journal;
	private printed = 0;

	constructor(
		public memory: Memory,
		books: { scopes: Scopes; budget: Budget; journal: Journal },
		private readonly surroundings: Surroundings
	) {
		({ scopes: this.scopes, budget: this.budget, journal: this.journal } = books);
	}

	/** Stores an array itself: assignment passes it through `copyOf` first. */
	setVariable(frame: Frame, slot: number, value: Value): void {
		const held = frame.slots[slot];
		if (held instanceof Reference) return this.setAt(held.owner, held.key, value);
		// An array that the journal knows has its place already, perhaps as a row of another.
		if (typeof value === 'object' && value.id < 0) nestArray(value, 1);
		this.journal.add(Entry.Variable, frame.depth, slot, value);
		frame.set(slot, value);
	}

	setCell(array: ArrayValue, index: number, value: Value): void {
		if (index < array.low || index > array.high) payForGrowth(this.budget, array, index);
		if (typeof value === 'object') nestArray(value, array.dimension + 1);
		this.journal.add(Entry.Cell, this.journal.idOf(array), index, value);
		array.set(index, value);
	}

	setAt(owner: Frame | ArrayValue, key: number, value: Value): void {
		if (owner instanceof Frame) this.setVariable(owner, key, value);
		else this.setCell(owner, key, value);
	}

	/** The long text in a variable, ready for one read or edit by character. */
	ropeAt(frame: Frame, slot: number): Rope {
		const copied = frame.hasRope(slot) ? 0 : (frame.slots[slot] as string).length;
		this.budget.spend(WORK.rope + copied * 4, copied * 4);
		return frame.ropeAt(slot);
	}

	/** Records only how the long text in a variable changes. */
	editText(frame: Frame, slot: number, kind: EditKind, edit: string | number): void {
		const added = typeof edit === 'string' ? edit.length : 0;
		const { text } = this.ropeAt(frame, slot);
		if (text.length + added > LIMITS.textLength) throw limitReached('textLength');
		this.budget.spend(added * WORK.character, added * 2);
		this.journal.add(kind, frame.depth, slot, edit);
		applyEdit(frame, slot, kind, edit);
	}

	/** Arrays are copied by assignment. */
	copyOf(value: Value): Value {
		return typeof value === 'object' ? copyArray(this.budget, value) : value;
	}

	/** A new array of unset cells, held to these bounds. */
	declare(bounds: Bounds): ArrayValue {
		return declareArray(this.budget, bounds);
	}

	/** Once a program uses the text screen, its lines land at the cursor too, as in a terminal. */
	print(line: string): void {
		if ((this.printed += line.length + 1) > LIMITS.outputLength) throw limitReached('outputLength');
		this.budget.spend(WORK.line + line.length, BYTES.line + line.length * 2);
		this.surroundings.print(line);
		if (this.memory.screen) this.onScreen(ScreenAction.WriteLine, line);
	}

	/** A random whole number from 0 to `bound` − 1. */
	draw(bound: number): number {
		const drawn = this.surroundings.random(bound);
		this.journal.add(Entry.Draw, 0, 0, drawn);
		return drawn;
	}

	clearScreen(): void {
		this.onScreen(ScreenAction.Clear, 0);
	}

	moveCursor(column: number, row: number): void {
		if (column < 1 || column > SCREEN.columns || row < 1 || row > SCREEN.rows) {
			throw offScreen(column, row);
		}
		this.onScreen(ScreenAction.Cursor, (row - 1) * SCREEN.columns + column - 1);
	}

	setBackground(colour: Colour): void {
		this.onScreen(ScreenAction.Background, COLOURS.indexOf(colour));
	}

	writeOnScreen(text: string): void {
		this.onScreen(ScreenAction.Write, text);
	}

	enter(scope: Scope, args: Slot[], callStep: number, callLine: number): Frame {
		const { frames } = this.memory;
		const frame = new Frame(scope, frames.length, callStep, callLine, args);
		this.budget.spend(WORK.call + scope.names.length, frameBytes(scope));
		this.journal.add(Entry.Enter, scope.id, callLine, callStep);
		for (let slot = 0; slot < args.length; slot++) {
			const arg = args[slot];
			if (!(arg instanceof Reference)) this.journal.add(Entry.Argument, frame.depth, slot, arg);
			else if (arg.owner instanceof Frame) {
				this.journal.add(Entry.VariableReference, arg.owner.depth, arg.key, slot);
			} else this.journal.add(Entry.CellReference, this.journal.idOf(arg.owner), arg.key, slot);
		}
		frames.push(frame);
		return frame;
	}

	leave(result: Value | undefined): void {
		this.journal.add(Entry.Leave, 0, 0, result);
		this.budget.bytes -= frameBytes(this.memory.top.scope);
		this.memory.frames.pop();
	}

	private onScreen(action: number, argument: number | string): void {
		const written = typeof argument === 'string' ? argument.length : 0;
		this.budget.spend(WORK.screen + written * WORK.character);
		this.journal.add(Entry.Screen, 0, action, argument);
		this.memory.useScreen().apply(action, argument);
	}
}

function frameBytes({ names, temporaries }: Scope): number {
	return (names.length + temporaries) * BYTES.slot;
}
