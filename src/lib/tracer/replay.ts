import { Frame, Reference, type Scopes } from './frame';
import { Entry, type Journal } from './journal';
import type { MemoryCopy } from './memory';
import { ArrayValue, type Value } from './value';

/** A write to a frame's variable (the key is its slot) or to an array's cell (its index). */
export interface Change {
	owner: Frame | ArrayValue;
	key: number;
	old: Value | undefined;
	value: Value;
}

/** What one step did. */
export interface Effects {
	changes: Change[];
	draws: number[];
	/** The result of the call that came back just before the step. */
	returned: Value | undefined;
}

/** Applies the entries from `from` up to `to`, and notes in `effects` what they did. */
export function replay(
	journal: Journal,
	scopes: Scopes,
	{ memory, arrays }: MemoryCopy,
	[from, to]: [number, number],
	effects?: Effects
): void {
	const { frames } = memory;
	const write = (owner: Frame | ArrayValue, key: number, value: Value): void => {
		effects?.changes.push({ owner, key, old: owner.get(key), value });
		owner.set(key, value);
	};

	for (let entry = from; entry < to; entry++) {
		const kind = journal.kindAt(entry);
		const target = journal.targetAt(entry);
		const key = journal.keyAt(entry);
		const value = journal.valueAt(entry, arrays) as Value;
		const array = (): ArrayValue => arrays.get(target) as ArrayValue;
		switch (kind) {
			case Entry.Variable:
			case Entry.Argument:
				write(frames[target], key, value);
				break;
			case Entry.Cell:
				write(array(), key, value);
				break;
			case Entry.Content:
				array().set(key, value);
				break;
			case Entry.Array: {
				const size = value as number;
				const made = ArrayValue.blank(key, size < 0 ? -size - 1 : size, size < 0);
				made.id = target;
				arrays.set(target, made);
				break;
			}
			case Entry.Append:
			case Entry.Prepend:
			case Entry.Character:
				write(frames[target], key, edited(frames[target].get(key) as string, kind, value));
				break;
			case Entry.Enter:
				frames.push(new Frame(scopes.all[target], frames.length, value as number, key));
				break;
			case Entry.Leave:
				frames.pop();
				if (effects) effects.returned = value;
				break;
			case Entry.VariableReference:
				memory.top.set(value as number, new Reference(frames[target], key));
				break;
			case Entry.CellReference:
				memory.top.set(value as number, new Reference(array(), key));
				break;
			case Entry.Draw:
				effects?.draws.push(value as number);
				break;
			case Entry.Screen:
				memory.useScreen().apply(key, value as number | string);
		}
	}
}

function edited(text: string, kind: number, edit: Value): string {
	if (typeof edit !== 'number') return kind === Entry.Append ? text + edit : edit + text;
	const offset = Math.floor(edit / 65536);
	return text.slice(0, offset) + String.fromCharCode(edit % 65536) + text.slice(offset + 1);
}
