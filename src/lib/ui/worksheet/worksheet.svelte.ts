import { chartForGaps, gapsOf } from '$lib/exercises/worksheet/gaps';
import { play, type Group } from '$lib/exercises/worksheet/group';
import { otherRun, withInputs } from '$lib/exercises/worksheet/otherRun';
import { bestLoop } from '$lib/exercises/worksheet/passes';
import { sheetOf, type Sheet, type Task } from '$lib/exercises/worksheet/sheet';
import {
	areAlike,
	sheetColumns,
	tableTask,
	type TableTask
} from '$lib/exercises/worksheet/tableTask';
import { routineOf } from '$lib/exercises/table/columns';
import { loopAt } from '$lib/exercises/table/loops';
import type { Chart } from '$lib/flowchart/chart';
import { allCharts } from '$lib/flowchart/svg';
import type { Loop } from '$lib/pseudocode/tree';
import { blankView, type Run, type View } from '$lib/tracer/link/run';
import type { Session } from '../session/session.svelte';
import { sharedLink } from '../share/address';

export const GROUP_NAMES = ['A', 'B'];
export const ALL_CHARTS = -1;

const CHOICES: (keyof Worksheet)[] = [
	'kind',
	'rows',
	'withExample',
	'withChart',
	'withQr',
	'withB',
	'note'
];
const CHOICES_FOR_RUN: (keyof Worksheet)[] = [
	'loopLine',
	'chosenColumns',
	'chosenChart',
	'gapSeed',
	'entries',
	'draws'
];

const lastOpened = new WeakMap<Session, Worksheet>();

/** A run as the teacher typed it, and what came of it. */
export interface Entry {
	run: Run;
	played: Group | { problem: string };
}

export interface Page {
	/** Undefined where there is only one group. */
	name: string | undefined;
	run: Run;
	link: string | undefined;
	sheet: Sheet | { problem: string };
}

/** The teacher's choices, and the pages that follow from them. */
export class Worksheet {
	kind = $state<Task['kind']>('table');
	loopLine = $state(0);
	chosenColumns = $state.raw<string[]>([]);
	rows = $state(10);
	withExample = $state(true);
	withChart = $state(false);
	/** A place in `charts`, or `ALL_CHARTS`. Undefined until the teacher chooses. */
	chosenChart = $state<number>();
	withQr = $state(true);
	withB = $state(true);
	isKey = $state(false);
	note = $state('');
	gapSeed = $state(1);
	/** Group A, then group B if other data could be found. Empty while they are being made. */
	entries = $state.raw<Entry[]>([]);
	/** How many times other data have been drawn. */
	draws = 0;

	readonly charts: Chart[];
	readonly loop: Loop | undefined;
	readonly columns: string[];
	readonly chartIndex: number;
	readonly pages: Page[];
	/** The groups' tables are the same, though their data are not. */
	readonly isCopyable: boolean;
	private readonly basis: { run: Run; table: View['table'] };
	private readonly latest: Run[] = [];

	constructor(readonly session: Session) {
		const { program } = session.launch;
		this.basis = { run: session.run, table: session.view.table };
		this.charts = session.launch.algorithm ? allCharts(program, session.view.wording) : [];
		this.loop = $derived(loopAt(program, this.loopLine));
		this.columns = $derived(this.columnsFor(this.entries.at(0)?.played));
		this.chartIndex = $derived(this.chosenChart ?? this.usualChart());
		this.isCopyable = $derived.by(() => {
			if (this.kind !== 'table' || !this.withB) return false;
			const [one, other] = this.entries.map(({ played }) => this.tableOf(played, this.columns));
			return areAlike(one, other);
		});
		this.pages = $derived(this.makePages());
	}

	/** Reopened on the same run, it gives the same sheets, so a key printed later still fits. */
	async start(): Promise<void> {
		const { launch, run, view } = this.session;
		const earlier = lastOpened.get(this.session);
		lastOpened.set(this.session, this);
		if (earlier) this.copy(earlier, CHOICES);
		if (earlier?.basis.run === run && earlier.basis.table === view.table && earlier.entries.length)
			return this.copy(earlier, CHOICES_FOR_RUN);

		const first = await this.entryOf(await withInputs(launch, run));
		if ('problem' in first.played) return void (this.entries = [first]);
		// A table that is open beside the listing is the one that the teacher has in mind.
		const loop = view.table ? loopAt(launch.program, view.table.loop) : bestLoop(first.played);
		this.loopLine = loop?.range.line ?? 0;
		this.chosenColumns = view.table?.columns ?? [];
		const other = await this.otherThan(first.played);
		this.entries = other ? [first, await this.entryOf(other)] : [first];
	}

	async change(index: number, changed: Partial<Run>): Promise<void> {
		const run = (this.latest[index] = {
			...(this.latest[index] ?? this.entries[index].run),
			...changed
		});
		const entry = await this.entryOf(run);
		if (this.latest[index] === run) this.entries = this.entries.with(index, entry);
	}

	async drawOtherData(): Promise<void> {
		const { played } = this.entries[0];
		const run = 'problem' in played ? undefined : await this.otherThan(played);
		if (run) await this.change(1, run);
	}

	private copy(earlier: Worksheet, fields: (keyof Worksheet)[]): void {
		for (const field of fields) Object.assign(this, { [field]: earlier[field] });
	}

	private async entryOf(run: Run): Promise<Entry> {
		return { run, played: await play(this.session.lesson, run) };
	}

	private otherThan(model: Group): Promise<Run | undefined> {
		const columns = this.columnsFor(model);
		return otherRun(model, this.draws++, (group) => this.tableOf(group, columns));
	}

	private columnsFor(first: Entry['played'] | undefined): string[] {
		if (this.chosenColumns.length > 0 || !first || 'problem' in first) return this.chosenColumns;
		return sheetColumns(first, loopAt(first.program, this.loopLine), this.rows);
	}

	private tableOf(played: Entry['played'], columns: string[]): TableTask | undefined {
		if ('problem' in played) return undefined;
		return tableTask(played, loopAt(played.program, this.loopLine), columns, this.rows);
	}

	/** Of many charts, the best for gaps, or the one that holds the table's loop. */
	private usualChart(): number {
		if (this.charts.length <= 2) return ALL_CHARTS;
		if (this.kind === 'chart') return chartForGaps(this.charts);
		const name = routineOf(this.session.launch.program, this.loop)?.name;
		return Math.max(
			0,
			this.charts.findIndex(({ routine }) => routine === name)
		);
	}

	private makePages(): Page[] {
		const { kind, entries, session, isKey } = this;
		// Gaps in a chart set the groups apart even where the data cannot.
		const both = kind === 'chart' && entries.length === 1 ? [entries[0], entries[0]] : entries;
		const groups = this.withB ? both : both.slice(0, 1);
		// A pupil's code opens the run to step through, and only the key's has the table filled in.
		const settings = { columns: this.columns, loop: this.loopLine, from: 0, to: 0 };
		const table = kind === 'table' && isKey ? settings : undefined;
		const view = {
			...blankView(),
			wording: session.view.wording,
			title: session.view.title,
			table
		};

		return groups.map(({ run, played }, at) => {
			const name = groups.length > 1 ? GROUP_NAMES[at] : undefined;
			if ('problem' in played) return { name, run, link: undefined, sheet: played };
			const link = sharedLink({ lesson: session.lesson?.id, step: 0, run: played.run, view });
			return { name, run: played.run, link, sheet: this.sheetFor(played, at) };
		});
	}

	/** Each group has a tree of its own, since its data may be written into the listing. */
	private sheetFor(group: Group, index: number): Page['sheet'] {
		const { kind, columns, rows, withExample, chartIndex } = this;
		const { program } = group;
		const all =
			kind === 'chart' || this.withChart ? allCharts(program, this.session.view.wording) : [];
		const charts = all.filter((_, at) => chartIndex === ALL_CHARTS || at === chartIndex);
		const task: Task =
			kind === 'chart'
				? { kind, gaps: gapsOf(program, charts, this.gapSeed)[index] }
				: { kind, loop: loopAt(program, this.loopLine), columns, rows, withExample };
		return sheetOf(group, task, charts, this.isKey);
	}
}
