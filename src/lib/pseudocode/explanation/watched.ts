import { Budget } from '../../tracer/budget';
import type { EditKind } from '../../tracer/edit';
import { Reference, type Frame, type Scopes } from '../../tracer/frame';
import { Journal } from '../../tracer/journal';
import type { Memory } from '../../tracer/memory';
import type { Change } from '../../tracer/replay';
import { Runtime, type Surroundings } from '../../tracer/runtime';
import type { ArrayValue, Value } from '../../tracer/value';

class Unwritten extends Journal {
	override add(): void {}
	override idOf(array: ArrayValue): number {
		return array.id;
	}
}

/** Tells of each change that it has made, and records none. */
export class WatchedRuntime extends Runtime {
	constructor(
		memory: Memory,
		scopes: Scopes,
		surroundings: Surroundings,
		private readonly onChange: (change: Change) => void
	) {
		const budget = new Budget();
		super(memory, { scopes, budget, journal: new Unwritten(budget) }, surroundings);
	}

	override setVariable(frame: Frame, slot: number, value: Value): void {
		if (frame.slots[slot] instanceof Reference) super.setVariable(frame, slot, value);
		else this.watch(frame, slot, () => super.setVariable(frame, slot, value));
	}

	override editText(frame: Frame, slot: number, kind: EditKind, edit: string | number): void {
		this.watch(frame, slot, () => super.editText(frame, slot, kind, edit));
	}

	override setCell(array: ArrayValue, index: number, value: Value): void {
		this.watch(array, index, () => super.setCell(array, index, value));
	}

	private watch(owner: Frame | ArrayValue, key: number, write: () => void): void {
		const old = owner.get(key);
		write();
		this.onChange({ owner, key, old, value: owner.get(key) as Value });
	}
}
