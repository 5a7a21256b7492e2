import type { Run } from '$lib/tracer/link/run';
import { listDrafts, newDraftId, readDraft, writeDraft, type Draft, type Filed } from './store';

export type Work = Pick<Draft, 'name' | 'lesson' | 'run'>;

/** `forked`: another tab had changed the draft, so this one went on in a new draft. */
export type Outcome = 'saved' | 'forked' | 'failed';

const essence = ({ source, data, call, base, intDiv }: Run): string =>
	JSON.stringify([source, data, call, base, intDiv]);

export function isSameWork(one: Work, other: Work): boolean {
	return (
		one.lesson === other.lesson &&
		one.name === other.name &&
		essence(one.run) === essence(other.run)
	);
}

/** Saves one piece of work as it changes. It writes only over what it has itself read or written. */
export class DraftKeeper {
	/** The draft as this tab last saw it. */
	filed: Filed | undefined;

	/** Carries on in the draft that holds just this work, if there is one. */
	recognise(work: Work): void {
		this.filed = listDrafts().drafts.find(({ draft }) => isSameWork(draft, work));
	}

	/** What comes next is other work, and the draft so far stays as it is. */
	release(): void {
		this.filed = undefined;
	}

	save(work: Work): Outcome {
		if (!this.filed) this.recognise(work);
		const { filed } = this;
		const stored = filed && readDraft(filed.id);
		if (stored && isSameWork(stored, work)) return 'saved';
		const isTaken = filed && stored && !isSameWork(stored, filed.draft);
		const next: Filed = {
			id: filed && !isTaken ? filed.id : newDraftId(),
			draft: { version: 1, savedAt: Date.now(), ...work, run: { ...work.run, inputs: [] } }
		};
		if (!writeDraft(next)) return 'failed';
		this.filed = next;
		return isTaken ? 'forked' : 'saved';
	}
}
