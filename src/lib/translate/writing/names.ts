import type { Scopes, Unit, Variable } from '../analysis/scopes';

export interface Spelling {
	/** The nearest name that the language can read. */
	plain(name: string): string;
	/** Equal for names that the language takes for one. */
	key(name: string): string;
	/** `outer` is true of a routine and of a variable that routines share. */
	isReserved(name: string, outer: boolean): boolean;
}

/** For compilers that take no Polish letters in names. */
export function inAscii(name: string): string {
	const bare = name
		.replaceAll('ł', 'l')
		.replaceAll('Ł', 'L')
		.normalize('NFKD')
		.replace(/\p{M}/gu, '');
	return bare
		.replace(/\W/gu, 'x')
		.replace(/_{2,}/g, '_')
		.replace(/^[_\d]/, 'x$&')
		.slice(0, 100);
}

export const wordsOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Gives every name of a listing one name in the translation: its own, wherever that is allowed. */
export class Names {
	/** Those that changed by more than their Polish letters. */
	readonly renamed: string[] = [];
	private readonly given = new Map<string, string>();
	private readonly taken = new Set<string>();

	constructor(
		scopes: Scopes,
		shared: Set<Variable>,
		private readonly spelling: Spelling
	) {
		const outer = new Set([...shared].map(({ name }) => name));
		const variables = new Set(scopes.units.flatMap((unit) => [...unit.variables.keys()]));
		const wanted = [
			...scopes.routines.map(({ routine }) => ({
				id: `${routine?.name}()`,
				name: routine?.name ?? '',
				outer: true
			})),
			...[...variables].map((name) => ({ id: name, name, outer: outer.has(name) }))
		];
		for (const { id, name, outer } of wanted) {
			if (spelling.plain(name) === name && this.isFree(name, outer))
				this.given.set(id, this.claim(name, outer));
		}
		for (const { id, name, outer } of wanted.filter(({ id }) => !this.given.has(id))) {
			const chosen = this.claim(name, outer);
			this.given.set(id, chosen);
			if (chosen !== spelling.plain(name)) this.renamed.push(`${name} → ${chosen}`);
		}
	}

	of(variable: Variable): string {
		return this.given.get(variable.name) as string;
	}

	ofRoutine({ routine }: Unit): string {
		return this.given.get(`${routine?.name}()`) as string;
	}

	/** A name that nothing else has. */
	claim(wish: string, outer = true): string {
		const stem = this.spelling.plain(wish);
		let name = stem;
		for (let count = 2; !this.isFree(name, outer); count++)
			name = `${stem}${/\d$/.test(stem) ? '_' : ''}${count}`;
		this.taken.add(this.spelling.key(name));
		return name;
	}

	private isFree(name: string, outer: boolean): boolean {
		return !this.taken.has(this.spelling.key(name)) && !this.spelling.isReserved(name, outer);
	}
}
