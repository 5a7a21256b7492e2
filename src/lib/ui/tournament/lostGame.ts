import type { Strategy } from '$lib/algorithms/solver';
import { lamacz } from '$lib/algorithms/lamacz/lesson';
import { newestRevision } from '$lib/algorithms/launch';
import { linkTo } from '$lib/tracer/link/link';
import { blankRun, blankView, type Moment } from '$lib/tracer/link/run';
import { keep } from '../session/overflow';
import type { Terms } from './contest.svelte';

/** The step that reads the secret. */
const FIRST_STEP = 2;

/** The address at which one game of a tournament is played again. */
export function addressOfGame(
	{ source, lives, holdOut }: Terms,
	strategy: Strategy,
	secret: string
): string {
	const settings = {
		...source.settings,
		strategia: strategy,
		zakres: 'calosc',
		zycia: String(lives),
		...(holdOut && { nauka: 'bez-sekretu' })
	};
	const run = { ...blankRun(), ...source, settings, inputs: [secret] };
	run.revision = newestRevision(lamacz, run);
	const moment: Moment = { lesson: lamacz.id, step: FIRST_STEP, run, view: blankView() };
	return linkTo(moment) ?? keep(moment).fragment(moment.step);
}
