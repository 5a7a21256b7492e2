import type { Run } from '$lib/tracer/link/run';
import type { Session } from '../session/session.svelte';

/** A run starts a moment after it is asked for, and a second change must build on the first. */
const requested = new WeakMap<Session, Run>();

export function latestRun(session: Session): Run {
	return requested.get(session) ?? session.run;
}

/** Runs the listing afresh with a change. The earlier answers would not fit it, so they go. */
export async function amend(session: Session, change: Partial<Run>): Promise<void> {
	const before = latestRun(session);
	const run = { ...before, ...change, inputs: [] };
	const notice = before.inputs.length > 0 ? 'Po zmianie przebieg zaczyna się od nowa.' : '';
	requested.set(session, run);
	try {
		await session.restart(run, notice);
	} finally {
		if (requested.get(session) === run) requested.delete(session);
	}
}
