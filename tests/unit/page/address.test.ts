import { expect, test } from 'vitest';
import { blankRun, blankView } from '../../../src/lib/tracer/link/run';
import { sharedMoment } from '../../../src/lib/ui/share/address';

test("a shared quiz starts at step 0 without a tour's notes, and nothing else is changed", () => {
	const view = { ...blankView(), tour: [{ step: 9, note: 'Wyjdzie 21' }] };
	const lesson = { lesson: 'euklides-dzielenie', step: 9, run: blankRun(), view };
	expect(sharedMoment(lesson)).toEqual(lesson);
	expect(sharedMoment({ ...lesson, view: { ...view, mode: 'przewiduj' } })).toMatchObject({
		step: 0,
		view: { mode: 'przewiduj', tour: [] }
	});
});
