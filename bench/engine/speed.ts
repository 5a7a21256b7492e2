import { deepStrictEqual } from 'node:assert';
import { parse } from '../../src/lib/pseudocode/parse';
import { seededRandom } from '../../src/lib/tracer/random';
import { record } from '../../src/lib/tracer/recorder';
import type { Trace } from '../../src/lib/tracer/trace';
import { check } from '../solver/measure';
import { floor, interpreter } from './baselines';
import { median, recorded, retained, secondsOf } from './measure';
import { sort, WORKLOADS } from './workloads';

const STEPS = 1_000_000;
/** JS-Interpreter would take minutes over the full size. */
const INTERPRETED_STEPS = 50_000;
const JUMPS = 101;

export async function measureSpeed(): Promise<void> {
	const rows: Record<string, Record<string, number>> = {};
	for (const [name, make] of Object.entries(WORKLOADS)) {
		const [full, small] = [await make(STEPS), await make(INTERPRETED_STEPS)];
		const [trace, short] = [recorded(full), recorded(small)];
		const { inputs = [], generator } = full;
		const plain = floor(parse(full.source).program, inputs, trace.length);
		const interpreted = interpreter(parse(small.source).program, small.inputs ?? []);
		deepStrictEqual(plain(), { output: trace.output, steps: trace.length });
		deepStrictEqual(interpreted(), { output: short.output });

		const jobs = [() => recorded(full), plain, interpreted];
		const seconds = secondsOf(generator ? [...jobs, () => record(generator, { inputs })] : jobs);
		const [machine, lowest, other, game] = seconds.map(
			(time, at) => (jobs[at] === interpreted ? short : trace).length / time / 1e6
		);
		const jumps = jumpSeconds(trace).map((time) => (100 * time) / seconds[0]);
		rows[name] = {
			steps: trace.length,
			'machine M/s': machine,
			...(game ? { 'generator M/s': game } : {}),
			'floor M/s': lowest,
			'JS-Int. M/s': other,
			'of floor': machine / lowest,
			'× JS-Int.': machine / other,
			'B/step': retained(() => recorded(full)) / trace.length,
			'jump %': median(jumps),
			'worst jump %': Math.max(...jumps)
		};
	}
	printTable(rows);

	const sorting = rows['Bubble sort'];
	check("the sort records at a quarter of the floor's speed or more", sorting['of floor'] >= 0.25);
	check("the sort records at 8 times JS-Interpreter's speed or more", sorting['× JS-Int.'] >= 8);
	check(
		'a trace takes at most 40 bytes a step',
		Object.values(rows).every((row) => row['B/step'] <= 40)
	);
	check(
		'a jump takes at most 2% of the recording time',
		Object.values(rows).every((row) => row['worst jump %'] <= 2)
	);
}

export function measureLongestRun(): void {
	const longest = sort(4_950_000);
	const trace = recorded(longest);
	const bytes = retained(() => recorded(longest));
	const jump = Math.max(...jumpSeconds(trace)) * 1000;
	console.log(
		`A sort of ${trace.length} steps: ${(bytes / 1e6).toFixed(0)} MB, worst jump ${jump.toFixed(2)} ms`
	);
	check('it too takes at most 40 bytes a step', bytes / trace.length <= 40);
}

export function printTable(rows: Record<string, Record<string, number>>): void {
	const rounded = (_: string, cell: unknown): unknown =>
		typeof cell === 'number' && !Number.isInteger(cell) ? Number(cell.toPrecision(3)) : cell;
	console.table(JSON.parse(JSON.stringify(rows, rounded)));
}

/** A jump is too short for the CPU clock, and the wall clock counts waiting: the least of five. */
function jumpSeconds(trace: Trace): number[] {
	const random = seededRandom(1);
	const steps = Array.from({ length: JUMPS }, () => random(trace.length + 1));
	const rounds = Array.from({ length: 5 }, () =>
		steps.map((step) => {
			const start = performance.now();
			trace.stateAt(step);
			return (performance.now() - start) / 1000;
		})
	);
	return steps.map((_, at) => Math.min(...rounds.map((round) => round[at])));
}
