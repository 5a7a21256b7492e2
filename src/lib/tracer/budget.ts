import { limitReached } from './failure';
import { LIMITS } from './limits';

/** What a run has cost so far. It counts and never measures, so every computer stops alike. */
export class Budget {
	/** In units of about a nanosecond. */
	work = 0;
	bytes = 0;
	private workBeforeStep = 0;

	/** Call it before doing the work or taking the memory. */
	spend(work: number, bytes = 0): void {
		this.work += work;
		this.bytes += bytes;
		if (this.work - this.workBeforeStep > LIMITS.stepWork) throw limitReached('stepWork');
		if (this.work > LIMITS.work) throw limitReached('work');
		if (this.bytes > LIMITS.traceBytes) throw limitReached('traceBytes');
	}

	beginStep(): void {
		this.workBeforeStep = this.work;
	}
}
