import { Budget } from './budget';
import type { Failure } from './failure';
import { Scopes } from './frame';
import { Entry, Journal } from './journal';
import type { Memory, MemoryCopy } from './memory';
import type { Ask } from './protocol';
import { replay, type Effects } from './replay';
import { countUpTo } from './search';
import { StepLog } from './steps';
import type { Value } from './value';

export type Status = 'running' | 'waiting' | 'finished' | 'error' | 'limit';

/** An input, and the step that took it. */
export interface Answer {
	step: number;
	ask: Ask;
	text: string;
}

/** A run just after one step. It shares nothing with the trace or with any other state. */
export interface State extends Effects {
	step: number;
	/** The line that has just run; 0 at step 0. */
	line: number;
	memory: Memory;
	/** How many of the trace's output lines have been printed. */
	printed: number;
	/** How often each line has run, by its number. */
	lineCounts: number[];
}

interface Checkpoint {
	step: number;
	memory: Memory;
	lineCounts: number[];
}

const CALL_ENTRIES: number[] = [
	Entry.Enter,
	Entry.Leave,
	Entry.Argument,
	Entry.VariableReference,
	Entry.CellReference
];

/** A recorded run. The recorder appends to it; everyone else reads it through `stateAt`. */
export class Trace {
	status: Status = 'running';
	result: Value | undefined;
	/** Belongs to the last step. */
	failure: Failure | undefined;
	/** What the line after the last step waits for. */
	waiting: Ask | undefined;

	readonly steps = new StepLog();
	readonly budget = new Budget();
	readonly journal = new Journal(this.budget);
	readonly scopes = new Scopes();
	readonly answers: Answer[] = [];
	readonly output: string[] = [];
	/** The step that printed each line of `output`. */
	readonly outputSteps: number[] = [];
	/** Calls made in the whole run, by scope id. */
	readonly callCounts: number[] = [];
	private readonly checkpoints: Checkpoint[] = [];

	/** The number of the last step. */
	get length(): number {
		return this.steps.last;
	}

	stateAt(step: number): State {
		const { steps, outputSteps } = this;
		const { from, copy, reached } = this.restoreBefore(step);
		const effects: Effects = { changes: [], draws: [], returned: undefined };
		replay(this.journal, this.scopes, copy, [reached, steps.endAt(step)], effects);
		return {
			...effects,
			step,
			line: steps.lineAt(step),
			memory: copy.memory,
			printed: countUpTo(outputSteps.length, (at) => outputSteps[at], step),
			lineCounts: this.countLines(from, step)
		};
	}

	/** The memory as a step found it: after the returns and the call that lead up to its line. */
	memoryBefore(step: number): Memory {
		const { journal } = this;
		const { copy, reached } = this.restoreBefore(step);
		const end = this.steps.endAt(step);
		let start = reached;
		for (let entry = reached; entry < end; entry++) {
			if (CALL_ENTRIES.includes(journal.kindAt(entry))) start = entry + 1;
		}
		replay(journal, this.scopes, copy, [reached, start]);
		return copy.memory;
	}

	/** How many inputs the run has taken up to and including a step. */
	answeredAt(step: number): number {
		return countUpTo(this.answers.length, (at) => this.answers[at].step, step);
	}

	/** The input that the run needs right after a step, and its place among the inputs. */
	askAfter(step: number): { ask: Ask; index: number } | undefined {
		if (step === this.length && this.waiting) {
			return { ask: this.waiting, index: this.answers.length };
		}
		const index = this.answeredAt(step);
		const next = this.answers.at(index);
		return next?.step === step + 1 ? { ask: next.ask, index } : undefined;
	}

	/** Keeps a copy of the live memory as it is after the last step. Returns its size in words. */
	addCheckpoint(live: Memory): number {
		const epoch = ++this.journal.epoch;
		const { memory, words } = live.copy((array) => (array.epoch = epoch));
		const previous = this.checkpoints.at(-1);
		const lineCounts = previous ? this.countLines(previous, this.length) : [];
		this.checkpoints.push({ step: this.length, memory, lineCounts });
		return words + lineCounts.length;
	}

	/** The memory after the step before, so that the step's own changes are still to come. */
	private restoreBefore(step: number): { from: Checkpoint; copy: MemoryCopy; reached: number } {
		const { steps, checkpoints } = this;
		const before = Math.max(0, step - 1);
		const from =
			checkpoints[countUpTo(checkpoints.length, (at) => checkpoints[at].step, before) - 1];
		const copy = from.memory.copy();
		const reached = steps.endAt(before);
		replay(this.journal, this.scopes, copy, [steps.endAt(from.step), reached]);
		return { from, copy, reached };
	}

	private countLines(from: Checkpoint, to: number): number[] {
		return this.steps.countLines(from.lineCounts.slice(), from.step + 1, to + 1);
	}
}
