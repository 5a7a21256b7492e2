import { Frame, Reference, type Slot } from './frame';
import { SCREEN, Screen } from './screen';
import type { ArrayValue, Value } from './value';

/** A deep copy of a memory, its arrays by id, and its size in 8-byte words. */
export interface MemoryCopy {
	memory: Memory;
	arrays: Map<number, ArrayValue>;
	words: number;
}

const WORDS_PER_OBJECT = 24;

/** All that a program can change: the call stack with its variables, and the text screen. */
export class Memory {
	constructor(
		readonly frames: Frame[],
		/** Undefined until the program first uses it. */
		public screen?: Screen
	) {}

	get globals(): Frame {
		return this.frames[0];
	}

	get top(): Frame {
		return this.frames[this.frames.length - 1];
	}

	/** A name as the running line sees it: its own call's variable, else the main program's. */
	lookUp(name: string): Value | undefined {
		return this.top.named(name) ?? this.globals.named(name);
	}

	useScreen(): Screen {
		return (this.screen ??= new Screen());
	}

	/** Shared arrays stay shared in the copy. `visit` sees each original array once. */
	copy(visit?: (array: ArrayValue) => void): MemoryCopy {
		const arrays = new Map<number, ArrayValue>();
		const frames: Frame[] = [];
		let words = this.screen ? (SCREEN.columns * SCREEN.rows) / 2 : 0;

		const copyArray = (array: ArrayValue): ArrayValue => {
			let copy = arrays.get(array.id);
			if (!copy) {
				visit?.(array);
				copy = array.copy(copyArray);
				copy.id = array.id;
				arrays.set(array.id, copy);
				words += WORDS_PER_OBJECT + array.length;
			}
			return copy;
		};
		const copySlot = (slot: Slot): Slot => {
			if (typeof slot === 'string') words += slot.length >> 2;
			if (typeof slot !== 'object') return slot;
			if (!(slot instanceof Reference)) return copyArray(slot);
			const { owner, key } = slot;
			return new Reference(owner instanceof Frame ? frames[owner.depth] : copyArray(owner), key);
		};

		for (const { scope, depth, callStep, callLine, slots } of this.frames) {
			frames.push(new Frame(scope, depth, callStep, callLine, slots.map(copySlot)));
			words += WORDS_PER_OBJECT + slots.length;
		}
		return { memory: new Memory(frames, this.screen?.copy()), arrays, words };
	}
}
