/** Where each way of moving lands. Every function returns a step of the trace. */
import { Frame, Reference } from './frame';
import { Entry } from './journal';
import { countUpTo } from './search';
import type { State, Trace } from './trace';
import type { ArrayValue } from './value';

export type Direction = 1 | -1;

/** The nearest step in a direction that `matches`, or else that end of the trace. */
export function seek(
	trace: Trace,
	from: number,
	direction: Direction,
	matches: (step: number) => boolean
): number {
	const end = direction > 0 ? trace.length : 0;
	let step = from;
	while ((end - step) * direction > 0) if (matches((step += direction))) return step;
	return end;
}

/** The step that makes the call which is about to run: this one or the next. */
export function imminentCall(trace: Trace, step: number): number | undefined {
	if (step >= trace.length) return undefined;
	return [step, step + 1].find((candidate) => trace.steps.calls(candidate));
}

/** Past the imminent call, with all that it calls. */
export function stepOver(trace: Trace, step: number): number {
	const call = imminentCall(trace, step);
	if (call === undefined) return Math.min(step + 1, trace.length);
	const depth = trace.steps.depthAt(call);
	return seek(trace, call, 1, (next) => trace.steps.depthAt(next) <= depth);
}

/** The first step outside these lines of the current call, or outside the call itself. */
export function stepOut(
	trace: Trace,
	step: number,
	lines?: { first: number; last: number }
): number {
	const { steps } = trace;
	const depth = steps.depthAt(step);
	return seek(trace, step, 1, (next) => {
		if (steps.depthAt(next) !== depth) return steps.depthAt(next) < depth;
		return (
			lines !== undefined && (steps.lineAt(next) < lines.first || steps.lineAt(next) > lines.last)
		);
	});
}

/** The nearest step at which the run waits for an input. */
export function toInput(trace: Trace, step: number, direction: Direction): number {
	const { answers } = trace;
	const index = direction > 0 ? trace.answeredAt(step + 1) : trace.answeredAt(step) - 1;
	if (index < 0) return 0;
	return index < answers.length ? answers[index].step - 1 : trace.length;
}

/** The step that last set a variable of a state, or any cell of it; 0 for given data. */
export function lastWrite(trace: Trace, state: State, frame: Frame, slot: number): number {
	const { journal, steps } = trace;
	const held = frame.slots[slot];
	const { owner, key } = held instanceof Reference ? held : { owner: frame, key: slot };
	const value = frame.get(slot);
	const arrays = new Set(typeof value === 'object' ? idsWithin(value) : []);
	const variableEntries: number[] = [
		Entry.Variable,
		Entry.Argument,
		Entry.Append,
		Entry.Prepend,
		Entry.Character
	];

	const isWrite = (entry: number): boolean => {
		const [kind, target] = [journal.kindAt(entry), journal.targetAt(entry)];
		if (kind === Entry.Cell && arrays.has(target)) return true;
		if (journal.keyAt(entry) !== key) return false;
		return owner instanceof Frame
			? target === owner.depth && variableEntries.includes(kind)
			: target === owner.id && (kind === Entry.Cell || kind === Entry.Content);
	};
	let entry = steps.endAt(state.step) - 1;
	while (entry >= 0 && !isWrite(entry)) entry--;
	return countUpTo(state.step, (step) => steps.endAt(step), entry);
}

function idsWithin(array: ArrayValue): number[] {
	const rows = array.values().filter((cell) => typeof cell === 'object');
	return [array.id, ...rows.flatMap(idsWithin)];
}
