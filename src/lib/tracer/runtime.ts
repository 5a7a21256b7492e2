import { Failure, limitReached } from './failure';
import { Frame, Reference, type Scope, type Scopes, type Slot } from './frame';
import { Entry, type Journal } from './journal';
import { LIMITS } from './limits';
import type { Memory } from './memory';
import type { Random } from './random';
import { COLOURS, SCREEN, ScreenAction, type Colour } from './screen';
import { ArrayValue, type Value } from './value';

/** What lies outside the program. */
export interface Surroundings {
	random: Random;
	print: (line: string) => void;
}

const WORK_PER_CELL = 20;
const BYTES_PER_CELL = 8;

/** The only way for an algorithm to change anything. Each change goes into the journal too. */
export class Runtime {
	/** Effort spent inside steps, in units of about a nanosecond. */
	work = 0;
	/** Memory held outside the journal. */
	bytes = 0;

	constructor(
		public memory: Memory,
		readonly scopes: Scopes,
		private readonly journal: Journal,
		private readonly surroundings: Surroundings
	) {}

	spend(work: number, bytes = 0): void {
		if ((this.work += work) > LIMITS.work) throw limitReached('work');
		if ((this.bytes += bytes) + this.journal.bytes > LIMITS.traceBytes) {
			throw limitReached('traceBytes');
		}
	}

	/** Stores an array itself: assignment passes it through `copyOf` first. */
	setVariable(frame: Frame, slot: number, value: Value): void {
		const held = frame.slots[slot];
		if (held instanceof Reference) {
			if (held.owner instanceof Frame) this.setVariable(held.owner, held.key, value);
			else this.setCell(held.owner, held.key, value);
			return;
		}
		this.journal.add(Entry.Variable, frame.depth, slot, value);
		frame.slots[slot] = value;
	}

	/** Records only how a long text changed, as an `Append`, `Prepend` or `Character` entry. */
	editText(frame: Frame, slot: number, text: string, kind: number, edit: Value): void {
		if (text.length < 64 || typeof frame.slots[slot] !== 'string') {
			return this.setVariable(frame, slot, text);
		}
		this.journal.add(kind, frame.depth, slot, edit);
		frame.slots[slot] = text;
	}

	setCell(array: ArrayValue, index: number, value: Value): void {
		if (array.length > 0 && (index < array.low || index > array.high)) {
			const length = Math.max(array.high, index) - Math.min(array.low, index) + 1;
			this.reserveCells(length, length - array.length);
		}
		this.journal.add(Entry.Cell, this.journal.idOf(array), index, value);
		array.set(index, value);
	}

	/** Arrays are copied by assignment. */
	copyOf(value: Value): Value {
		if (typeof value !== 'object') return value;
		let cells = 0;
		const copy = (array: ArrayValue, depth: number): ArrayValue => {
			if (depth > LIMITS.nesting) throw limitReached('nesting');
			this.reserveCells((cells += array.length), array.length + WORK_PER_CELL);
			return array.copy((row) => copy(row, depth + 1));
		};
		return copy(value, 1);
	}

	/** A new array of unset cells, held to these bounds. */
	declare(bounds: readonly (readonly [low: number, high: number])[]): ArrayValue {
		const [[low, high], ...inner] = bounds;
		const cells = bounds.reduce((product, [from, to]) => product * Math.max(1, to - from + 1), 1);
		this.reserveCells(cells, high - low + 1 + WORK_PER_CELL);
		const array = ArrayValue.blank(low, high - low + 1, true);
		for (let row = low; row <= high && inner.length > 0; row++) array.set(row, this.declare(inner));
		return array;
	}

	/** Once a program uses the text screen, its lines land at the cursor too, as in a terminal. */
	print(line: string): void {
		this.spend(line.length, 40 + line.length * 2);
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
		this.spend(SCREEN.columns);
		this.onScreen(ScreenAction.Clear, 0);
	}

	moveCursor(column: number, row: number): void {
		if (column < 1 || column > SCREEN.columns || row < 1 || row > SCREEN.rows) {
			throw new Failure(
				'poza-ekranem',
				`Miejsce (${column}, ${row}) leży poza ekranem. ` +
					`Kolumny mają numery od 1 do ${SCREEN.columns}, a wiersze od 1 do ${SCREEN.rows}.`
			);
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
		this.memory.frames.pop();
	}

	private onScreen(action: number, argument: number | string): void {
		if (typeof argument === 'string') this.spend(argument.length * WORK_PER_CELL);
		this.journal.add(Entry.Screen, 0, action, argument);
		this.memory.useScreen().apply(action, argument);
	}

	private reserveCells(total: number, added: number): void {
		if (total > LIMITS.arrayCells) throw limitReached('arrayCells');
		this.spend(added * WORK_PER_CELL, added * BYTES_PER_CELL);
	}
}
