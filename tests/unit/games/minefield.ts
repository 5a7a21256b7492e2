const MOVES = { gora: [0, -1], dol: [0, 1], lewo: [-1, 0], prawo: [1, 0] };

/** One round of the minefield by its rules alone, with no listing and no trace. */
export class Minefield {
	x = 0;
	y: number;
	end: 'mine' | 'goal' | undefined;
	private readonly cells: string[][];

	constructor({ PM_MAX_Y, PM_MAX_X, LICZBA_MIN }, random) {
		this.cells = Array.from({ length: PM_MAX_Y + 1 }, () => Array(PM_MAX_X + 1).fill(' '));
		for (let draw = 0; draw < LICZBA_MIN; draw++) {
			const x = random(PM_MAX_X + 1);
			this.cells[random(PM_MAX_Y + 1)][x] = '*';
		}
		this.cells[PM_MAX_Y][0] = '-';
		this.cells[0][PM_MAX_X] = '+';
		this.y = PM_MAX_Y;
	}

	/** Says what happened. */
	move(key): string {
		const [x, y] = [this.x + MOVES[key][0], this.y + MOVES[key][1]];
		const cell = this.cells[y]?.[x];
		if (!cell) return `edge ${key}`;
		[this.x, this.y] = [x, y];
		if (cell === '-') return 'start';
		if (cell === '*' || cell === '+') return (this.end = cell === '*' ? 'mine' : 'goal');
		this.cells[y][x] = '.';
		return 'step';
	}

	snapshot() {
		const { x, y, end, cells } = this;
		return { x, y, end, rows: cells.map((row) => row.join('')), warns: this.warnsAt(x, y) };
	}

	/** Keys that lead to the goal: over any free cells, or only over cells known to be safe. */
	path({ guessing }): string[] | undefined {
		const known = new Set<string>();
		// A cell that is learnt to be safe may open a way from one visited earlier, so search again.
		for (let learnt = -1; learnt < known.size;) {
			learnt = known.size;
			const routes = new Map([[`${this.x},${this.y}`, []]]);
			for (const [place, keys] of routes) {
				const [x, y] = place.split(',').map(Number);
				if (this.cells[y][x] === '+') return keys;
				if (!this.warnsAt(x, y)) for (const near of around(x, y)) known.add(`${near}`);
				for (const [key, [dx, dy]] of Object.entries(MOVES)) {
					const [cell, next] = [this.cells[y + dy]?.[x + dx], `${x + dx},${y + dy}`];
					const isOpen = cell === '+' || (guessing ? cell !== '*' : known.has(next));
					if (cell && isOpen && !routes.has(next)) routes.set(next, [...keys, key]);
				}
			}
		}
	}

	private warnsAt(x, y): boolean {
		return around(x, y).some(([column, row]) => this.cells[row]?.[column] === '*');
	}
}

function around(x, y): number[][] {
	return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]));
}
