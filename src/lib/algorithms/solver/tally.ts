export interface Score {
	games: number;
	wins: number;
	/** Over all games, the lost ones included. */
	meanMisses: number;
}

export interface Standing extends Score {
	/** Only the lengths that were played, the shortest first. */
	byLength: (Score & { length: number })[];
	/** In the order of the secrets. */
	lost: string[];
}

interface Sums {
	games: number;
	wins: number;
	misses: number;
}

export class Tally {
	games = 0;
	readonly #byLength: Sums[] = [];
	readonly #lost = new Set<string>();

	add(secret: string, won: boolean, misses: number): void {
		const sums = (this.#byLength[secret.length] ??= { games: 0, wins: 0, misses: 0 });
		this.games++;
		sums.games++;
		sums.misses += misses;
		if (won) sums.wins++;
		else this.#lost.add(secret);
	}

	standing(secrets: readonly string[]): Standing {
		const total = (key: keyof Sums): number => this.#byLength.reduce((n, sums) => n + sums[key], 0);
		return {
			...scoreOf({ games: this.games, wins: total('wins'), misses: total('misses') }),
			byLength: this.#byLength.flatMap((sums, length) => ({ length, ...scoreOf(sums) })),
			lost: secrets.filter((secret) => this.#lost.has(secret))
		};
	}
}

function scoreOf({ games, wins, misses }: Sums): Score {
	return { games, wins, meanMisses: games > 0 ? misses / games : 0 };
}
