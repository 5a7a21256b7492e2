import { formatValue } from '../../tracer/format';
import { COLOURS } from '../../tracer/screen';
import type { Value } from '../../tracer/value';
import type { BuiltinName } from '../tree';
import {
	asNumeric,
	asSmallInteger,
	digitsOf,
	isInteger,
	narrowed,
	type Numeric
} from './arithmetic';
import { order } from './comparison';
import type { Shared } from './context';
import { failures } from './failures';
import { asText, charactersOf } from './texts';

type Builtin = (args: Value[], shared: Shared) => Value | undefined;

/** `dopisz` writes to a place, so it is compiled as a statement. */
export const BUILTINS: Record<Exclude<BuiltinName, 'dopisz'>, Builtin> = {
	rozmiar: ([value], shared) => {
		if (typeof value === 'object') return value.length;
		if (typeof value === 'string') return charactersOf(value, shared).length;
		throw failures.wrongKind('tablicy albo tekstu', value);
	},
	napis: ([value], shared) => asText(value, shared),
	kod: ([value], shared) => asCharacter(value, shared).codePointAt(0),
	znak: ([value], shared) => {
		const code = asSmallInteger(value);
		if (code < 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
			throw failures.wrongKind('kodu znaku', code);
		}
		if (code > 0xffff) shared.wideTexts = true;
		return String.fromCodePoint(code);
	},
	abs: ([value]) => (asNumeric(value) < 0 ? -asNumeric(value) : value),
	min: (args, shared) => extreme(args, -1, shared),
	max: (args, shared) => extreme(args, 1, shared),
	sqrt: ([value], shared) => squareRoot(asNumeric(value), shared),
	podłoga: ([value]) => rounded(asNumeric(value), Math.floor),
	sufit: ([value]) => rounded(asNumeric(value), Math.ceil),
	losuj: ([value], { runtime }) => {
		const bound = asSmallInteger(value);
		if (bound < 1) throw failures.wrongKind('liczby dodatniej', bound);
		return runtime.draw(bound);
	},
	wyczyśćEkran: (_, { runtime }) => void runtime.clearScreen(),
	ustawKursor: ([column, row], { runtime }) =>
		void runtime.moveCursor(asSmallInteger(column), asSmallInteger(row)),
	ustawTło: ([name], { runtime }) => {
		const colour = COLOURS.find(
			(known) => known === name || (typeof name === 'string' && sameWord.compare(known, name) === 0)
		);
		if (!colour) throw failures.wrongKind(`nazwy koloru (${COLOURS.join(', ')})`, name);
		return void runtime.setBackground(colour);
	},
	piszNaEkranie: ([value], shared) => void shared.runtime.writeOnScreen(asText(value, shared))
};

// English collation ignores Polish diacritics, so "zolty" is "żółty".
const sameWord = new Intl.Collator('en', { sensitivity: 'base' });

export function asCharacter(value: Value, shared: Shared): string {
	if (typeof value === 'string' && charactersOf(value, shared).length === 1) return value;
	throw failures.wrongKind('jednego znaku', value);
}

function extreme(args: Value[], direction: 1 | -1, shared: Shared): Value {
	const [first] = args;
	const cells = args.length === 1 && typeof first === 'object' ? first.values() : args;
	const values = cells.filter((cell) => cell !== undefined);
	if (values.length === 0 || values.length < cells.length) {
		throw failures.wrongKind('niepustej tablicy z wartością w każdej komórce', first);
	}
	shared.runtime.spend(values.length * 20);
	return values.reduce((best, next) => (order(next, best, shared) * direction > 0 ? next : best));
}

function rounded(value: Numeric, round: (value: number) => number): Numeric {
	return isInteger(value) ? value : narrowed(BigInt(round(value)));
}

function squareRoot(value: Numeric, shared: Shared): Numeric {
	if (typeof value === 'bigint' && value > 0) {
		const root = integerRoot(value, shared);
		if (root * root === value) return narrowed(root);
	}
	const root = Math.sqrt(Number(value));
	if (!Number.isFinite(root)) throw failures.noNumber(`pierwiastek(${formatValue(value, 20)})`);
	return root;
}

/** The square root rounded down, by Newton's method from above. */
export function integerRoot(value: bigint, { runtime }: Shared): bigint {
	if (value === 0n) return 0n;
	runtime.spend(2000 + digitsOf(value) ** 2 / 10);
	let root = 1n << BigInt(value.toString(16).length * 2);
	for (let next; (next = (root + value / root) >> 1n) < root;) root = next;
	return root;
}
