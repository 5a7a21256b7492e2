import type { Veil } from '../algorithms/veil';
import type { Rerunner } from '../pseudocode/explanation/rerun';
import type { Program } from '../pseudocode/tree';
import type { Trace } from '../tracer/trace';

/** The run that an exercise is made from. */
export interface Recorded {
	program: Program;
	trace: Trace;
	rerunner: Rerunner;
	/** Present only while the game's secrets are kept. */
	veil?: Veil;
}
