/** The values that each plain variable has had lately, for a listing with no arrays to draw. */
import type { Frame } from '$lib/tracer/frame';
import { Entry } from '$lib/tracer/journal';
import type { State, Trace } from '$lib/tracer/trace';
import type { Scalar } from '$lib/tracer/value';

export interface Trail {
	name: string;
	value: Scalar;
	/** Newest first. */
	earlier: Scalar[];
	changed: boolean;
}

const MOST_VARIABLES = 12;
const MOST_EARLIER = 8;
/** How many of the journal's entries are looked through, so that a long run costs no more. */
const REACH = 5000;
const SETTING: number[] = [Entry.Variable, Entry.Argument];

function trailsIn(frame: Frame, { journal, steps }: Trace, state: State): Trail[] {
	const variables = frame.variables().slice(0, MOST_VARIABLES);
	const histories = new Map(variables.map(({ slot }) => [slot, [] as Scalar[]]));
	const end = steps.endAt(state.step);
	const start = Math.max(end - REACH, frame.depth === 0 ? 0 : steps.endAt(frame.callStep));
	const noArrays = new Map<number, never>();
	for (let entry = end - 1; entry >= start; entry--) {
		if (!SETTING.includes(journal.kindAt(entry)) || journal.targetAt(entry) !== frame.depth)
			continue;
		const history = histories.get(journal.keyAt(entry));
		if (!history || history.length > MOST_EARLIER) continue;
		const value = journal.valueAt(entry, noArrays);
		if (value !== undefined && typeof value !== 'object') history.push(value);
	}
	return variables.flatMap(({ name, slot, value }) => {
		if (typeof value === 'object') return [];
		const [latest, ...earlier] = histories.get(slot) ?? [];
		const changed = state.changes.some(({ owner, key }) => owner === frame && key === slot);
		// A long text is edited in place, and the journal does not hold each of its values.
		return [{ name, value, earlier: latest === value ? earlier : [], changed }];
	});
}

/** The main program's variables, then the running call's. */
export function trailsOf(trace: Trace, state: State): Trail[] {
	const { top, globals } = state.memory;
	const own = top === globals ? [] : trailsIn(top, trace, state);
	const shared = trailsIn(globals, trace, state).filter(
		({ name }) => !own.some((trail) => trail.name === name)
	);
	return [...shared, ...own].slice(-MOST_VARIABLES);
}
