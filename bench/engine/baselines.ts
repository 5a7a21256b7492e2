import Interpreter from 'js-interpreter';
import type { Program } from '../../src/lib/pseudocode/tree';
import { seededRandom } from '../../src/lib/tracer/random';
import { javascriptOf } from './javascript';

export interface Outcome {
	output: string[];
	steps?: number;
}

type Body = Generator<number | Body, unknown, unknown>;
type Host = Record<string, (...args: never[]) => unknown>;

function hostFor(inputs: string[], output: string[]): Host {
	let next = 0;
	return {
		losuj: seededRandom(1),
		read: () => inputs[next++],
		print: (line: unknown) => void output.push(String(line)),
		screen: () => {}
	};
}

/** A plain generator writing a typed-array log, which is told beforehand how long it will be. */
export function floor(program: Program, inputs: string[], steps: number): () => Outcome {
	const names = 'log, losuj, read, print, screen';
	const main = new Function(`return function* (${names}) {${javascriptOf(program, true)}}`)();
	return () => {
		const [lines, ends] = [new Int32Array(steps), new Int32Array(steps)];
		const [targets, keys] = [new Int32Array(steps * 2), new Int32Array(steps * 2)];
		const values = new Float64Array(steps * 2);
		const texts: unknown[] = [];
		let step = 0;
		let entry = 0;
		const log = (target: number, key: number, value: unknown): unknown => {
			targets[entry] = target;
			keys[entry] = key;
			values[entry++] = typeof value === 'string' ? texts.push(value) : Number(value);
			return value;
		};
		const output: string[] = [];
		const { losuj, read, print } = hostFor(inputs, output);
		const screen = (argument: unknown): unknown => log(0, 0, argument);

		const stack: Body[] = [main(log, losuj, read, print, screen)];
		for (let reply: unknown; stack.length > 0;) {
			const next: IteratorResult<number | Body> = stack[stack.length - 1].next(reply);
			if (next.done) {
				stack.pop();
				reply = next.value;
			} else if (typeof next.value === 'number') {
				lines[step] = next.value;
				ends[step++] = entry;
			} else stack.push(next.value);
		}
		return { output, steps: step };
	};
}

/** JS-Interpreter, which records nothing. */
export function interpreter(program: Program, inputs: string[]): () => Outcome {
	const source = `(function () {${javascriptOf(program, false)}})();`;
	return () => {
		const output: string[] = [];
		const host = Object.entries(hostFor(inputs, output));
		new Interpreter(source, (running: Interpreter, globals: object) => {
			for (const [name, work] of host) {
				running.setProperty(globals, name, running.createNativeFunction(work));
			}
		}).run();
		return { output };
	};
}
