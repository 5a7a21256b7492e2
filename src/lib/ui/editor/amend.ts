import type { Run } from '$lib/tracer/link/run';
import type { Session } from '../session/session.svelte';

/** A run starts a moment after it is asked for, and a second change must build on the first. */
const requested = new WeakMap<Session, { run: Run; started: Promise<void> }>();

export function latestRun(session: Session): Run {
	return requested.get(session)?.run ?? session.run;
}

/** Resolves once the session runs the latest change. */
export async function settled(session: Session): Promise<void> {
	while (requested.has(session)) await requested.get(session)?.started;
}

/** Runs the listing afresh with a change. The earlier answers would not fit it, so they go. */
export async function amend(session: Session, change: Partial<Run>): Promise<void> {
	const before = latestRun(session);
	const run = { ...before, ...change, inputs: [] };
	const notice = before.inputs.length > 0 ? 'Po zmianie przebieg zaczyna się od nowa.' : '';
	const started = session.restart(run, notice).finally(() => {
		if (latestRun(session) === run) requested.delete(session);
	});
	requested.set(session, { run, started });
	await started;
}
