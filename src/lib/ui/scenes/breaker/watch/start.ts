import type { Run } from '$lib/tracer/link/run';
import type { Session } from '../../../session/session.svelte';

/** In Gra these play by themselves. A run from a link waits at its guess. */
export const startedHere = new WeakSet<Run>();

export async function startWatching(session: Session, run: Run, notice = ''): Promise<void> {
	startedHere.add(run);
	session.look({ guess: 0 });
	await session.restart(run, notice);
}
