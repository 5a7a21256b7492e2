/** A failure takes the range of the innermost expression that it passes through. */
import { Failure } from '../../tracer/failure';
import type { Range } from '../../tracer/range';
import type { Evaluate } from './context';

export function placed<Thrown>(thrown: Thrown, range: Range): Thrown {
	if (thrown instanceof Failure) thrown.range ??= range;
	return thrown;
}

export function at<Result>(range: Range, evaluate: Evaluate<Result>): Evaluate<Result> {
	return (context) => {
		try {
			return evaluate(context);
		} catch (thrown) {
			throw placed(thrown, range);
		}
	};
}
