/** Every call of a run, read from its journal once. Calls are numbered in the order they began. */
import { formatValue } from '$lib/tracer/format';
import { Entry } from '$lib/tracer/journal';
import { countUpTo } from '$lib/tracer/search';
import type { Trace } from '$lib/tracer/trace';
import type { ArrayValue, Value } from '$lib/tracer/value';

/** Call 0 is the main program, so it is nobody's child or sibling. */
export const NONE = 0;

const NO_ARRAYS: ReadonlyMap<number, ArrayValue> = new Map();
const STILL_OPEN = 2 ** 30 - 1;
const PASSING: number[] = [Entry.Argument, Entry.VariableReference, Entry.CellReference];
const LONGEST_VALUE = 10;

const short = (value: Value): string => formatValue(value, LONGEST_VALUE);

export class Calls {
	readonly parent = [NONE];
	/** The sibling that began before it. */
	readonly previous = [NONE];
	/** In all that has been read so far, which may lie ahead of the step on show. */
	readonly lastChild = [NONE];
	/** The journal's entries at which it began and ended. */
	readonly began = [-1];
	readonly ended = [STILL_OPEN];
	private open = NONE;
	private read = 0;

	constructor(private readonly trace: Trace) {}

	/** Reads what the journal has gained. */
	catchUp(): void {
		const { journal } = this.trace;
		const { parent, previous, lastChild, began, ended } = this;
		for (; this.read < journal.length; this.read++) {
			const kind = journal.kindAt(this.read);
			if (kind === Entry.Enter) {
				previous.push(lastChild[this.open]);
				lastChild[this.open] = parent.push(this.open) - 1;
				this.open = lastChild.push(NONE) - 1;
				began.push(this.read);
				ended.push(STILL_OPEN);
			} else if (kind === Entry.Leave) {
				ended[this.open] = this.read;
				this.open = parent[this.open];
			}
		}
	}

	/** The last call that began before an entry. */
	latestBefore(entry: number): number {
		return countUpTo(this.began.length, (call) => this.began[call], entry - 1) - 1;
	}

	routineOf(call: number): string {
		return this.scopeOf(call).routine ?? '';
	}

	/** Arrays are left out: they would be the same name in every call. */
	argumentsOf(call: number): string[] {
		const { journal } = this.trace;
		const { parameters } = this.scopeOf(call);
		const shown: string[] = [];
		for (let entry = this.began[call] + 1, passed = 0; passed < parameters.length; entry++) {
			if (entry >= journal.length) break;
			const kind = journal.kindAt(entry);
			if (!PASSING.includes(kind)) continue;
			const value = kind === Entry.Argument ? journal.valueAt(entry, NO_ARRAYS) : undefined;
			if (value !== undefined) shown.push(short(value));
			passed++;
		}
		return shown.length > 0 ? shown : [...parameters];
	}

	resultOf(call: number): string | undefined {
		const value = this.trace.journal.valueAt(this.ended[call], NO_ARRAYS);
		return value === undefined ? undefined : short(value);
	}

	/** The first step inside it. */
	stepOf(call: number): number {
		return this.trace.journal.numberAt(this.began[call]) + 1;
	}

	private scopeOf(call: number): Trace['scopes']['main'] {
		return this.trace.scopes.all[this.trace.journal.targetAt(this.began[call])];
	}
}

const byTrace = new WeakMap<Trace, Calls>();

/** The same for a trace each time, so that its journal is read once however often the tree is shown. */
export function callsOf(trace: Trace): Calls {
	const calls = byTrace.get(trace) ?? new Calls(trace);
	byTrace.set(trace, calls);
	return calls;
}
