import { listingOf } from '$lib/algorithms/launch';
import { originalListing } from '$lib/algorithms/settings';
import { cleanListing, parse } from '$lib/pseudocode/parse';
import type { Run } from '$lib/tracer/link/run';
import { isolateHistory } from '@codemirror/commands';
import { EditorState, type Transaction, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { untrack } from 'svelte';
import type { Session } from '../session/session.svelte';
import { amend, latestRun } from './amend';
import { repair, setProposal } from './code/indenting';
import { TOO_LONG } from './code/intake';
import { removesAll } from './code/places';
import { setup } from './code/setup';
import { setupThatFits } from './data/fields';
import { DraftKeeper, isSameWork, type Work } from './drafts/keeper';
import { takeAfterReload } from './drafts/reload';
import { readListing } from './files';

/** The pause in typing after which the listing runs. A long one costs more, and waits longer. */
const PAUSE_MS = 250;
const CHARACTERS_PER_MS = 100;

/** The editor's text, tied to a session's run and to a draft. It outlives the panel, as undo must. */
export class Editing {
	state: EditorState;
	/** The text has changed, and the session does not run it yet. */
	isAhead = $state(false);
	/** Undefined while there is no draft of this work. */
	saving = $state.raw<{ id?: string; failed: boolean }>();
	/** Why a file or a paste was not taken. */
	refusal = $state<string>();
	/** It goes up each time that other work takes the editor's place. */
	workNumber = $state(0);
	view = $state.raw<EditorView>();
	/** What Ctrl+Enter does. */
	onRun: (() => void) | undefined;

	private readonly keeper = new DraftKeeper();
	/** The listing that the session was last known to have, or was last sent. */
	private agreed: string;
	private lastWork: Work;
	private timer: ReturnType<typeof setTimeout> | undefined;

	constructor(readonly session: Session) {
		this.agreed = session.launch.source;
		const extensions = setup({
			onTooLong: () => (this.refusal = TOO_LONG),
			onPoint: (line) => (session.pointedLine = line),
			onFile: (file) => void this.open(file),
			onLeave: () => void this.commit(),
			onRun: () => this.onRun?.()
		});
		const unsent = takeAfterReload(session.run.seed);
		const doc = unsent ?? cleanListing(this.agreed);
		this.state = $state.raw(EditorState.create({ doc, extensions }));
		this.lastWork = this.work;
		this.keeper.recognise(this.lastWork);
		this.saving = this.keeper.filed && { id: this.keeper.filed.id, failed: false };
		if (doc !== cleanListing(this.agreed)) this.schedule();

		// It has no end of its own: it goes when the session does.
		$effect.root(() => {
			$effect(() => {
				const { source } = session.launch;
				void [session.run, session.view.title];
				untrack(() => this.follow(source));
			});
		});
	}

	get text(): string {
		return this.state.doc.toString();
	}

	get original(): string | undefined {
		const { lesson, run } = this.session;
		return lesson && originalListing(lesson, run);
	}

	/** False for an empty editor, and for a lesson as it came. */
	get isOwnWork(): boolean {
		return Boolean(this.source?.trim());
	}

	/** Shows the editor in an element, until the returned function is called. */
	mount(parent: HTMLElement): () => void {
		const view = (this.view = new EditorView({
			parent,
			state: this.state,
			dispatchTransactions: (transactions) => this.take(transactions)
		}));
		return () => {
			if (this.view === view) this.view = undefined;
			view.destroy();
			void this.commit();
		};
	}

	dispatch(spec: TransactionSpec): void {
		this.take([this.state.update(spec)]);
	}

	/** Saves the text and hands it to the session, without waiting for a pause. */
	async commit(change?: Partial<Run>): Promise<void> {
		if (this.timer === undefined && !change) return;
		clearTimeout(this.timer);
		this.timer = undefined;
		const { session, source } = this;
		this.agreed = listingOf(session.lesson, { ...session.run, source });
		const rerun = amend(session, { ...change, source });
		this.save();
		await rerun;
		this.isAhead = this.timer !== undefined;
	}

	/** Puts other work in the editor. The draft so far stays, and Ctrl+Z brings its text back. */
	replace(text: string, setup: Partial<Run> = {}): void {
		void this.commit();
		const before = this.state;
		this.dispatch({ ...this.replacing(text), userEvent: 'input.paste' });
		if (this.state !== before) void this.commit(setup);
	}

	async open(file: File): Promise<void> {
		const read = await readListing(file);
		if ('refusal' in read) return void (this.refusal = read.refusal);
		this.replace(read.text);
		if (!this.session.lesson && !this.refusal) this.rename(read.name);
	}

	rename(name: string): void {
		this.session.look({ title: name });
		this.save(true);
	}

	private get source(): string | undefined {
		const { text, original = '' } = this;
		return text.trimEnd() === original.trimEnd() ? undefined : text;
	}

	private get work(): Work {
		const { session, source } = this;
		const run = { ...latestRun(session), source };
		return { name: session.view.title, lesson: session.lesson?.id, run };
	}

	private replacing(insert: string): TransactionSpec {
		return {
			changes: { from: 0, to: this.state.doc.length, insert },
			selection: { anchor: 0 },
			effects: setProposal.of(null),
			annotations: isolateHistory.of('full'),
			scrollIntoView: true
		};
	}

	private apply(transactions: readonly Transaction[]): void {
		this.view?.update(transactions);
		this.state = transactions[transactions.length - 1].state;
	}

	private take(transactions: readonly Transaction[]): void {
		const edits = transactions.filter(({ docChanged }) => docChanged);
		const isOtherWork = edits.some(wipesAll);
		if (isOtherWork) void this.commit();
		this.apply(transactions);
		if (edits.length === 0) return;
		this.refusal = undefined;
		this.schedule();
		if (edits.some((edit) => edit.isUserEvent('input.paste')) && lostIndentation(this.text)) {
			this.dispatch(repair(this.state));
		}
		if (isOtherWork) this.release();
	}

	private schedule(): void {
		// An endless loop that is still being recorded must not take time from the typing.
		this.session.recording.stop();
		this.isAhead = true;
		clearTimeout(this.timer);
		const pause = PAUSE_MS + this.state.doc.length / CHARACTERS_PER_MS;
		this.timer = setTimeout(() => void this.commit(), pause);
	}

	private release(): void {
		const { session } = this;
		this.keeper.release();
		this.saving = undefined;
		if (session.lesson) return;
		if (session.view.title) session.look({ title: '' });
		const run = latestRun(session);
		// With nothing to fit, a long listing is spared one parse.
		const hasSetup = run.call !== '' || run.data.length > 0;
		const setup = setupThatFits(parse(hasSetup ? this.text : '').program, run);
		void this.commit(setup).then(() => this.workNumber++);
	}

	/** The listing also changes outside the editor: by a fix, a setting or an undo. */
	private follow(source: string): void {
		if (source !== this.agreed && !this.isAhead) {
			this.agreed = source;
			this.apply([this.state.update(this.replacing(cleanListing(source)))]);
		}
		this.save();
	}

	/** Merely opening a link saves nothing. */
	private save(always = false): void {
		const { work, keeper, session } = this;
		if (!always && isSameWork(work, this.lastWork)) return;
		this.lastWork = work;
		if (!this.isOwnWork) {
			keeper.release();
			return void (this.saving = undefined);
		}
		const outcome = keeper.save(work);
		this.saving = { id: keeper.filed?.id, failed: outcome === 'failed' };
		if (outcome === 'forked') {
			session.notice = {
				text: 'Ten szkic zmieniono w innej karcie. W „Szkicach” są obie wersje.'
			};
		}
	}
}

/** The user typed or pasted over everything, or deleted it. */
function wipesAll(edit: Transaction): boolean {
	return removesAll(edit.changes) && (edit.isUserEvent('input') || edit.newDoc.length === 0);
}

function lostIndentation(text: string): boolean {
	return parse(text).diagnostics.some(({ code }) => code === 'brak-wciec');
}

const bySession = new WeakMap<Session, Editing>();

export function editingOf(session: Session): Editing {
	let editing = bySession.get(session);
	if (!editing) bySession.set(session, (editing = new Editing(session)));
	return editing;
}
