/** Drafts in the browser's storage. Each has a key of its own, so tabs never write over others'. */
import { contentSchema, LANGUAGE_REVISION } from '$lib/tracer/link/run';
import * as v from 'valibot';
import { readStored, writeStored } from '../../common/storage';

const PREFIX = 'krokodyl.draft.';
const LONGEST_NAME = 60;

const draftSchema = v.object({
	version: v.literal(1),
	/** Empty until the user gives one. */
	name: v.string(),
	/** In milliseconds since 1970. */
	savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
	/** The lesson of which it is an edited listing. */
	lesson: v.optional(v.string()),
	/** As in a link. */
	run: v.pipe(
		contentSchema.entries.run,
		v.check(({ source, language }) => source !== undefined && language <= LANGUAGE_REVISION)
	)
});

export type Draft = v.InferOutput<typeof draftSchema>;
export interface Filed {
	id: string;
	draft: Draft;
}

export function newDraftId(): string {
	return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function readDraft(id: string): Draft | undefined {
	return readStored(PREFIX + id, draftSchema);
}

/** Returns false if the storage is full or off. */
export function writeDraft({ id, draft }: Filed): boolean {
	return writeStored(PREFIX + id, draft);
}

export function removeDraft(id: string): void {
	localStorage.removeItem(PREFIX + id);
}

/** Newest first. Those that are damaged, or from a later version, are counted and left alone. */
export function listDrafts(): { drafts: Filed[]; unreadable: number; isOff: boolean } {
	let keys: string[];
	try {
		keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
	} catch {
		return { drafts: [], unreadable: 0, isOff: true };
	}
	const drafts = keys
		.map((key) => key.slice(PREFIX.length))
		.map((id) => ({ id, draft: readDraft(id) }))
		.filter((filed): filed is Filed => filed.draft !== undefined)
		.sort((one, other) => other.draft.savedAt - one.draft.savedAt);
	return { drafts, unreadable: keys.length - drafts.length, isOff: false };
}

/** A draft with no name goes by its first line. */
export function nameOf({ name, run }: Draft): string {
	return [...(name || (/\S.*/.exec(run.source ?? '')?.[0] ?? ''))].slice(0, LONGEST_NAME).join('');
}
