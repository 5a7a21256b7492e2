/** Whether the first board of a seed can be crossed, and finding a seed whose board can. */
import { seededRandom } from '../../tracer/random';

export type Crossing = 'without-guessing' | 'by-luck' | 'none';

type Size = Record<string, number>;

const SEEDS_TRIED = 1000;
const MOVES = [
	[0, 1],
	[0, -1],
	[1, 0],
	[-1, 0]
];
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dy, dx]));

export function crossingOf({ PM_MAX_Y, PM_MAX_X, LICZBA_MIN }: Size, seed: number): Crossing {
	const width = PM_MAX_X + 1;
	const [start, goal] = [PM_MAX_Y * width, PM_MAX_X];
	// The same draws as UstawPole, in the same order.
	const random = seededRandom(seed);
	const mines = new Set<number>();
	for (let draw = 0; draw < LICZBA_MIN; draw++)
		mines.add(random(width) + random(PM_MAX_Y + 1) * width);
	mines.delete(start);
	mines.delete(goal);

	const near = (cell: number, offsets: number[][]): number[] =>
		offsets.flatMap(([dy, dx]) => {
			const [y, x] = [Math.floor(cell / width) + dy, (cell % width) + dx];
			return y >= 0 && y <= PM_MAX_Y && x >= 0 && x <= PM_MAX_X ? [y * width + x] : [];
		});
	const reaches = (onwardFrom: (cell: number) => number[]): boolean => {
		const reached = new Set([start]);
		for (const cell of reached) for (const next of onwardFrom(cell)) reached.add(next);
		return reached.has(goal);
	};

	if (!reaches((cell) => near(cell, MOVES).filter((next) => !mines.has(next)))) return 'none';
	// All around an all-clear cell is known to be safe, and so is the goal itself.
	const surelySafe = (cell: number): number[] => {
		const around = near(cell, AROUND);
		return around.some((next) => mines.has(next))
			? near(cell, MOVES).filter((next) => next === goal)
			: around;
	};
	return reaches(surelySafe) ? 'without-guessing' : 'by-luck';
}

/** Tries the seeds from `first` on. */
export function fairSeed(
	size: Size,
	first: number
): { seed: number; crossing: Crossing } | undefined {
	let lucky: number | undefined;
	for (let seed = first; seed < first + SEEDS_TRIED; seed++) {
		const crossing = crossingOf(size, seed);
		if (crossing === 'without-guessing') return { seed, crossing };
		if (crossing === 'by-luck') lucky ??= seed;
	}
	return lucky === undefined ? undefined : { seed: lucky, crossing: 'by-luck' };
}
