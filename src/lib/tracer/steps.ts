import { Column } from './column';

const LINE_BITS = 18;
const LOOP_BITS = 12;

export const StepFlag = {
	/** The step ends just before a call. */
	Calls: 1 << (LINE_BITS + LOOP_BITS),
	/** The step carries on with a line after a call came back. */
	Resumes: 2 << (LINE_BITS + LOOP_BITS)
} as const;

/** The line, call depth and journal position of each step, in 12 bytes. Step 0 has line 0. */
export class StepLog {
	private readonly marks = new Column(Int32Array);
	private readonly depths = new Column(Int32Array);
	private readonly ends = new Column(Int32Array);

	/** The number of the last step. */
	get last(): number {
		return this.marks.length - 1;
	}

	add(line: number, loop: number, flags: number, depth: number, journalEnd: number): void {
		this.marks.push(line | (loop << LINE_BITS) | flags);
		this.depths.push(depth);
		this.ends.push(journalEnd);
	}

	lineAt(step: number): number {
		return this.marks.at(step) & ((1 << LINE_BITS) - 1);
	}

	/** See `Repeated` in the protocol; 0 for most steps. */
	loopAt(step: number): number {
		return (this.marks.at(step) >> LINE_BITS) & ((1 << LOOP_BITS) - 1);
	}

	calls(step: number): boolean {
		return (this.marks.at(step) & StepFlag.Calls) !== 0;
	}

	resumes(step: number): boolean {
		return (this.marks.at(step) & StepFlag.Resumes) !== 0;
	}

	depthAt(step: number): number {
		return this.depths.at(step);
	}

	/** How many journal entries there were when the step ended. */
	endAt(step: number): number {
		return this.ends.at(step);
	}
}
