import { goto } from '$app/navigation';
import { linkTo } from '$lib/tracer/link/link';
import { blankView, type Moment } from '$lib/tracer/link/run';
import { keep } from '../../session/overflow';
import type { Draft } from './store';

export function momentOf({ name, lesson, run }: Draft): Moment {
	return { lesson, step: 0, run, view: { ...blankView(), editing: true, title: name } };
}

/** Opens it as a page of its own, so that Back returns to the work before. */
export async function openDraft(draft: Draft): Promise<void> {
	const moment = momentOf(draft);
	await goto(linkTo(moment) ?? keep(moment).fragment(0));
}
