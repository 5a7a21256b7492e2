import type { BuiltinName } from '../tree';
import { fold } from './words';

export interface Builtin {
	name: BuiltinName;
	/** Undefined for any number from one up. */
	arity: number | undefined;
}

const TABLE: [arity: number | undefined, name: BuiltinName, ...aliases: string[]][] = [
	[1, 'rozmiar', 'długość', 'dł', 'len', 'length'],
	[1, 'napis'],
	[1, 'kod', 'ord'],
	[1, 'znak', 'chr'],
	[1, 'abs'],
	[undefined, 'min'],
	[undefined, 'max', 'maks'],
	[1, 'sqrt', 'pierwiastek'],
	[1, 'podłoga', 'floor'],
	[1, 'sufit', 'ceil'],
	[1, 'losuj', 'random'],
	[2, 'dopisz'],
	[0, 'wyczyśćEkran'],
	[2, 'ustawKursor'],
	[1, 'ustawTło'],
	[1, 'piszNaEkranie']
];

export const BUILTIN_SPELLINGS = TABLE.flatMap(([, ...spellings]) => spellings);

/** By folded spelling. */
export const BUILTINS = new Map<string, Builtin>(
	TABLE.flatMap(([arity, name, ...aliases]) =>
		[name, ...aliases].map((spelling): [string, Builtin] => [fold(spelling), { name, arity }])
	)
);
