import { Frame, Reference, type Scope } from '../../tracer/frame';
import { ArrayValue, type Value } from '../../tracer/value';
import type { Name } from '../tree';
import type { Context } from './context';
import { failures } from './failures';
import type { Home } from './texts';

/** Where a routine's names live. */
export interface Namespace {
	scope: Scope;
	main: Scope;
	/** The given data, which every routine may assign. */
	given: ReadonlySet<string>;
}

/** One use of a name, resolved to its slot in the routine and in the main program. */
export class Variable {
	readonly name: string;
	private readonly ownSlot: number;
	private readonly globalSlot: number;
	readonly isGiven: boolean;

	constructor(
		private readonly node: Name,
		{ scope, main, given }: Namespace
	) {
		this.name = node.name;
		this.ownSlot = scope.slotFor(node.name);
		this.globalSlot = main.slotFor(node.name);
		this.isGiven = given.has(node.name) && !scope.parameters.includes(node.name);
	}

	read(context: Context): Value {
		const own = context.frame.slots[this.ownSlot];
		if (typeof own === 'number' || own instanceof ArrayValue) return own;
		const frame = this.holder(context);
		return frame.get(this.slotIn(frame)) ?? this.failUnset(context);
	}

	/** The frame that a read or a write to a cell reaches: the routine's, else the main program's. */
	holder({ frame, shared: { globals } }: Context): Frame {
		if (frame.slots[this.ownSlot] !== undefined) return frame;
		return globals.slots[this.globalSlot] === undefined ? frame : globals;
	}

	/** The frame that an assignment of the whole variable reaches. */
	assignee(context: Context): Frame {
		return this.isGiven ? context.shared.globals : context.frame;
	}

	slotIn(frame: Frame): number {
		return frame.depth === 0 ? this.globalSlot : this.ownSlot;
	}

	/** Where the value really lies, past a `var` parameter. Undefined if that is in a cell. */
	homeIn(frame: Frame): Home | undefined {
		const slot = this.slotIn(frame);
		const held = frame.slots[slot];
		if (!(held instanceof Reference)) return { frame, slot };
		return held.owner instanceof Frame ? { frame: held.owner, slot: held.key } : undefined;
	}

	assign(context: Context, value: Value): void {
		const { runtime } = context.shared;
		const frame = this.assignee(context);
		runtime.setVariable(frame, this.slotIn(frame), runtime.copyOf(value));
	}

	private failUnset({ frame, shared }: Context): never {
		const known = [frame, shared.globals].flatMap((one) => one.variables().map(({ name }) => name));
		throw failures.unsetVariable(
			this.name,
			this.node.range,
			shared.similarName?.(this.name, known)
		);
	}
}
