import { COLOURS, type Colour } from '../../tracer/screen';
import type { Value } from '../../tracer/value';
import type { BuiltinName } from '../tree';
import { asNumeric, asSmallInteger, negated } from './arithmetic';
import { order } from './comparison';
import type { Shared } from './context';
import { failures } from './failures';
import { rounded, squareRoot } from './rounding';
import { asText, charactersOf, type Home } from './texts';

type Builtin = (args: Value[], shared: Shared) => Value | undefined;

/** `dopisz` writes to a place, so it is compiled as a statement. */
export const BUILTINS: Record<Exclude<BuiltinName, 'dopisz'>, Builtin> = {
	rozmiar: ([value], shared) => sizeOf(value, shared),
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
	abs: ([value], shared) => (asNumeric(value) < 0 ? negated(asNumeric(value), shared) : value),
	min: (args, shared) => extreme(args, -1, shared),
	max: (args, shared) => extreme(args, 1, shared),
	sqrt: ([value], shared) => squareRoot(value, shared),
	podłoga: ([value]) => rounded(value, false),
	sufit: ([value]) => rounded(value, true),
	losuj: ([value], { runtime }) => {
		const bound = asSmallInteger(value);
		if (bound < 1) throw failures.wrongKind('liczby dodatniej', bound);
		return runtime.draw(bound);
	},
	wyczyśćEkran: (_, { runtime }) => void runtime.clearScreen(),
	ustawKursor: ([column, row], { runtime }) =>
		void runtime.moveCursor(asSmallInteger(column), asSmallInteger(row)),
	ustawTło: ([name], shared) => {
		const colour = COLOURS.find((known) => known === name) ?? colourLike(name, shared);
		if (!colour) throw failures.wrongKind(`nazwy koloru (${COLOURS.join(', ')})`, name);
		return void shared.runtime.setBackground(colour);
	},
	piszNaEkranie: ([value], shared) => void shared.runtime.writeOnScreen(asText(value, shared))
};

// English collation ignores Polish diacritics, so "zolty" is "żółty".
const sameWord = new Intl.Collator('en', { sensitivity: 'base' });

function colourLike(name: Value, { budget }: Shared): Colour | undefined {
	if (typeof name !== 'string') return undefined;
	budget.spend(2000 + name.length * COLOURS.length);
	return COLOURS.find((known) => sameWord.compare(known, name) === 0);
}

export function sizeOf(value: Value, shared: Shared, home?: Home): number {
	if (typeof value === 'object') return value.length;
	if (typeof value === 'string') return charactersOf(value, shared, home).length;
	throw failures.wrongKind('tablicy albo tekstu', value);
}

export function asCharacter(value: Value, shared: Shared): string {
	if (typeof value === 'string' && charactersOf(value, shared).length === 1) return value;
	throw failures.wrongKind('jednego znaku', value);
}

function extreme(args: Value[], direction: 1 | -1, shared: Shared): Value {
	const [first] = args;
	const cells = args.length === 1 && typeof first === 'object' ? first.values() : args;
	shared.budget.spend(cells.length * 40);
	const values = cells.filter((cell) => cell !== undefined);
	if (values.length === 0 || values.length < cells.length) {
		throw failures.wrongKind('niepustej tablicy z wartością w każdej komórce', first);
	}
	return values.reduce((best, next) => (order(next, best, shared) * direction > 0 ? next : best));
}
