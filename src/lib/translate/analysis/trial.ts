/**
 * A trial run on the machine, up to the first input or draw. With its data fixed, a listing has
 * only this one way to get there, so whatever the trial sees is sure to happen.
 */
import { prepare } from '../../pseudocode/run';
import type * as Tree from '../../pseudocode/tree';
import { constantOf, isLoop, operandsOf, splitPlace } from '../../pseudocode/walk';
import type { Range } from '../../tracer/range';
import { Recorder } from '../../tracer/recorder';
import type { Trace } from '../../tracer/trace';
import type { ArrayValue, Value } from '../../tracer/value';
import { refusals } from '../messages';
import { cellsOnPath, nodesOf, nowhere } from '../nodes';
import type { Facts } from './facts';
import { printedBy } from './layout';
import { HIGHEST, LOWEST, MARK, ProbedListing, type ProbePlan } from './probes';
import { isArray, isNumber, type ArrayType } from './types';

type Known = Omit<Facts, 'trial'>;
type Extremes = [lowest: number | bigint, highest: number | bigint];

/** For all runs together, in the recorder's units: a few tenths of a second. */
const MOST_WORK = 40;
const MOST_PATIENT_WORK = 1000;
const WORK_SLICE = 1_000_000;
const SOURCE_PER_SLICE = 2000;

export class Trial implements ProbePlan {
	/** This is the listing's only possible run, and it finished. */
	complete = false;
	/** It stopped at an input or a draw. */
	waits = false;
	result: Value | undefined;
	calls = 0;
	/** Of the numbers that were watched. They always take in zero. */
	readonly extremes = new Map<Range, Extremes>();
	/** Array types and text variables that a write to a cell makes longer. */
	readonly grown = new Set<unknown>();
	/** Array types whose writes the trial cannot judge. */
	readonly unjudged = new Set<unknown>();
	/** Declared arrays that were used whole with a cell unset. */
	readonly gaps: Range[] = [];

	private frames: { named(name: string): Value | undefined }[] = [];

	private readonly watched = new Set<Tree.Expression>();
	private readonly declared = new Set<ArrayType>();

	constructor(private readonly known: Known) {
		const statements = known.scopes.statements();
		for (const statement of statements) {
			if (statement.kind !== 'declare') continue;
			for (const bounds of statement.bounds) this.declared.add(known.typing.arrayAt(bounds));
		}
		for (const type of this.declared) this.unjudged.add(type);
		for (const statement of statements) this.watch(statement, false);
		this.run();
		if (this.large().length === 0) return;
		// Where integers outgrow a double, it matters wherever they go.
		for (const statement of statements) this.watch(statement, true);

		this.run();
	}

	/** As the run ended: in the main program (0), or in the call from outside (1). */
	valueOf(name: string, depth: 0 | 1): Value | undefined {
		return this.frames.at(depth)?.named(MARK + name);
	}

	/** Where an integer was at least this far from zero, and too large for a double. */
	large(size = 0n): Range[] {
		const reaches = (end: number | bigint): boolean =>
			typeof end === 'bigint' && (end >= size || -end >= size);
		return [...this.extremes].filter(([, ends]) => ends.some(reaches)).map(([range]) => range);
	}

	extremesOf(node: Tree.Expression): [lowest: number, highest: number] {
		const constant = constantOf(node) ?? 0;
		const [lowest, highest] = this.extremes.get(node.range) ?? [constant, constant];
		return [Math.min(0, Number(lowest)), Math.max(0, Number(highest))];
	}

	probeOf(node: Tree.Expression): 'number' | 'gaps' | undefined {
		if (!this.watched.has(node)) return undefined;
		return isArray(this.known.typing.of(node)) ? 'gaps' : 'number';
	}

	cellsBefore(statement: Tree.Statement): Tree.Index[] {
		const { scopes, effects } = this.known;
		if (statement.kind === 'swap') return [];
		return scopes
			.writtenBy(statement)
			.flatMap(cellsOnPath)
			.filter((cell) => {
				const holder = this.holderOf(cell);
				if (isLoop(statement) || !effects.of(cell).pure) this.unjudged.add(holder);
				return !this.unjudged.has(holder) && !this.grown.has(holder);
			});
	}

	holderOf(cell: Tree.Index): unknown {
		const type = this.known.typing.of(cell.target);
		return isArray(type) ? type : this.known.scopes.of(cell);
	}

	private watch(statement: Tree.Statement, everything: boolean): void {
		const { scopes, typing } = this.known;
		const written = scopes.writtenBy(statement);
		const nodes = nodesOf(statement);
		const numbers = [
			...(everything ? nodes : nodes.flatMap(telling)),
			...written.flatMap((place) => splitPlace(place).indices),
			...(statement.kind === 'for' ? [statement.from, statement.to] : []),
			...(statement.kind === 'declare'
				? statement.bounds.flatMap(({ low, high }) => [low, high])
				: [])
		];
		// A probe would make a copy of a `var` argument, and a fraction of what ⌊ ⌋ keeps exact.
		const untouchable = new Set<Tree.Expression>([
			...written,
			...nodes.filter(isRounding).flatMap(operandsOf)
		]);
		// A probe around the call from outside would end last, and its variables would be the ones kept.
		if (
			statement === scopes.closing &&
			statement.kind === 'result' &&
			statement.value.kind === 'call'
		)
			untouchable.add(statement.value);
		for (const node of numbers) {
			if (constantOf(node) !== undefined || untouchable.has(node)) continue;
			if (isNumber(typing.known(node))) this.watched.add(node);
		}
		for (const node of nodes) {
			if (node.kind === 'number' && typeof node.value === 'bigint')
				this.extremes.set(node.range, [0, node.value]);
		}
		if (this.declared.size > 0)
			for (const node of printedBy(statement, typing)) this.watched.add(node);
	}

	private run(): void {
		const { request } = this.known;
		this.complete = false;
		let workLeft = request.patient ? MOST_PATIENT_WORK : MOST_WORK;
		while (workLeft > 0) {
			const listing = new ProbedListing(request.program, request.call, this);
			workLeft -= 0.1 + listing.source.length / SOURCE_PER_SLICE;
			const { algorithm } = prepare(listing.source, { ...request.dialect, call: listing.call });
			if (!algorithm) return;
			for (const [name, value] of request.data) listing.data.set(MARK + name, value);
			const recorder = new Recorder(algorithm, { data: listing.data });
			const { trace } = recorder;
			while (recorder.advance(WORK_SLICE).status === 'running' && --workLeft > 0);
			if (trace.status !== 'error' || !trace.failure) return this.read(trace, listing);
			const origin = listing.origins[(trace.failure.range?.line ?? 0) - 1] as
				(typeof listing.origins)[0] | undefined;
			if (!origin?.cell)
				throw refusals.fails(
					origin?.range ?? nowhere(),
					trace.failure.message.replaceAll(MARK, '')
				);
			this.grown.add(this.holderOf(origin.cell));
		}
	}

	private read(trace: Trace, { probed }: ProbedListing): void {
		this.complete = trace.status === 'finished';
		this.waits = trace.status === 'waiting';
		this.result = trace.result;
		this.calls = trace.scopes.all
			.filter(({ routine }) => !routine?.startsWith(`${MARK}0`))
			.reduce((sum, { id }) => sum + (trace.callCounts[id] ?? 0), 0);
		const { frames } = trace.stateAt(trace.length).memory;
		this.frames = this.complete ? frames.filter(({ callLine }) => callLine === 0) : [];
		const [lowest, highest] = [LOWEST, HIGHEST].map((name) => frames[0].named(name) as ArrayValue);
		probed.forEach((node, at) => {
			const ends = [lowest.get(at), highest.get(at)] as Extremes;
			const before = this.extremes.get(node.range) ?? ends;
			if (this.probeOf(node) === 'gaps') return void (ends[1] && this.gaps.push(node.range));
			const least = before[0] < ends[0] ? before[0] : ends[0];
			this.extremes.set(node.range, [least, before[1] > ends[1] ? before[1] : ends[1]]);
		});
	}
}

export function isRounding(
	node: Tree.Expression
): node is Tree.BuiltinCall & { name: 'podłoga' | 'sufit' } {
	return node.kind === 'builtin' && (node.name === 'podłoga' || node.name === 'sufit');
}

/** The numbers whose size or sign decides how an expression is translated. */
function telling(node: Tree.Expression): Tree.Expression[] {
	if (isRounding(node)) return [node];
	if (node.kind === 'builtin' && node.name === 'znak') return node.args;
	if (node.kind !== 'arithmetic') return [];
	if (node.operator === '^') return [node, node.right];
	return '+-*'.includes(node.operator) ? [node] : [node.left, node.right];
}

export function hasGaps(value: Value | undefined): boolean {
	if (typeof value !== 'object') return false;
	return value.values().some((cell) => (cell === undefined ? value.fixed : hasGaps(cell)));
}
