/** Reading and writing the cells of arrays and the characters of texts. */
import { Frame, Reference } from '../../tracer/frame';
import { Entry } from '../../tracer/journal';
import { ArrayValue, type Value } from '../../tracer/value';
import { asCharacter } from './builtins';
import type { Context, Shared } from './context';
import { failures } from './failures';
import { charactersOf, withinLimit } from './texts';
import type { Variable } from './variable';

type Owner = Frame | ArrayValue;

function label(name: string, keys: number[], count: number): string {
	return count === 0 ? name : `${name}[${keys.slice(0, count).join(', ')}]`;
}

/** `name[keys]`, where `whole` is the value of `name`. */
export function cellOf(whole: Value, name: string, keys: number[], shared: Shared): Value {
	let value = whole;
	for (let depth = 0; depth < keys.length; depth++) {
		const key = keys[depth];
		if (typeof value === 'object') {
			const cell: Value | undefined = value.get(key);
			if (cell === undefined) {
				const outside = value.fixed && (key < value.low || key > value.high);
				const fail = outside ? failures.outsideArray : failures.unsetCell;
				throw fail(label(name, keys, depth + 1), value);
			}
			value = cell;
		} else if (typeof value === 'string') {
			const characters = charactersOf(value, shared);
			if (key < shared.base || key >= shared.base + characters.length) {
				throw failures.outsideText(label(name, keys, depth + 1), characters.length, shared.base);
			}
			value = characters[key - shared.base];
		} else throw failures.notIndexable(label(name, keys, depth), value);
	}
	return value;
}

export function store(context: Context, variable: Variable, keys: number[], value: Value): void {
	if (keys.length === 0) return variable.assign(context, value);
	const { shared } = context;
	const last = keys.length - 1;
	const copy = shared.runtime.copyOf(value);
	const { owner, key } = locate(context, variable, keys, last);
	const held = owner.get(key);
	if (typeof held !== 'string') {
		return shared.runtime.setCell(
			arrayFor(shared, owner, key, variable, keys, last),
			keys[last],
			copy
		);
	}

	const characters = charactersOf(held, shared);
	const offset = keys[last] - shared.base;
	// One past the end adds a character.
	if (offset < 0 || offset > characters.length) {
		throw failures.outsideText(
			label(variable.name, keys, last + 1),
			characters.length,
			shared.base
		);
	}
	const character = asCharacter(value, shared);
	const start =
		typeof characters === 'string' ? offset : characters.slice(0, offset).join('').length;
	const end = start + (characters[offset]?.length ?? 1);
	const text = withinLimit(held.slice(0, start) + character + held.slice(end));
	shared.runtime.spend(text.length >> 3);
	if (owner instanceof Frame && character.length === 1 && end === start + 1) {
		shared.runtime.editText(
			owner,
			key,
			text,
			Entry.Character,
			start * 65536 + text.charCodeAt(start)
		);
	} else put(shared, owner, key, text);
}

/** `dopisz`: a list that is not there yet appears. */
export function append(context: Context, variable: Variable, keys: number[], value: Value): void {
	const { runtime, base } = context.shared;
	const copy = runtime.copyOf(value);
	const { owner, key } = locate(context, variable, keys, keys.length);
	const list = owner.get(key) ?? put(context.shared, owner, key, new ArrayValue(base));
	if (typeof list !== 'object') throw failures.wrongKind('listy', list);
	if (list.fixed) {
		throw failures.outsideArray(
			label(variable.name, [...keys, list.high + 1], keys.length + 1),
			list
		);
	}
	runtime.setCell(list, list.high + 1, copy);
}

/** The variable or cell under the first `count` keys. Missing arrays on the way appear. */
export function locate(
	context: Context,
	variable: Variable,
	keys: number[],
	count: number
): Reference {
	const frame = variable.holder(context);
	const slot = variable.slotIn(frame);
	const held = frame.slots[slot];
	let place = held instanceof Reference ? held : new Reference(frame, slot);
	for (let depth = 0; depth < count; depth++) {
		const array = arrayFor(context.shared, place.owner, place.key, variable, keys, depth);
		place = new Reference(array, keys[depth]);
	}
	return place;
}

/** The array at a place, ready for a write under `keys[depth]`. */
function arrayFor(
	shared: Shared,
	owner: Owner,
	key: number,
	{ name }: Variable,
	keys: number[],
	depth: number
): ArrayValue {
	const array = owner.get(key) ?? put(shared, owner, key, new ArrayValue(keys[depth]));
	if (typeof array === 'string') throw failures.wrongKind('tablicy', array);
	if (typeof array !== 'object') throw failures.notIndexable(label(name, keys, depth), array);
	if (array.fixed && (keys[depth] < array.low || keys[depth] > array.high)) {
		throw failures.outsideArray(label(name, keys, depth + 1), array);
	}
	return array;
}

function put({ runtime }: Shared, owner: Owner, key: number, value: Value): Value {
	if (owner instanceof Frame) runtime.setVariable(owner, key, value);
	else runtime.setCell(owner, key, value);
	return value;
}
