import { safeParse } from 'valibot';
import { LinkProblem } from './problem';
import { blankRun, blankView, contentSchema, LANGUAGE_REVISION, type Moment } from './run';

type Content = Pick<Moment, 'run' | 'view'>;

/** Only what differs from the defaults, to keep links short. */
export function trimmedContent({ run, view }: Content): Record<keyof Content, object> {
	return { run: differing(run, blankRun()), view: differing(view, blankView()) };
}

/** Content that passed its checksum but not the schema was written by a later version. */
export function readContent(json: unknown, otherwise: 'newer' | 'notOurs'): Content {
	const { success, output } = safeParse(contentSchema, json);
	if (!success) throw new LinkProblem(otherwise);
	if (output.run.language > LANGUAGE_REVISION) throw new LinkProblem('newer');
	return output;
}

function differing(value: object, defaults: Record<string, unknown>): object {
	return Object.fromEntries(
		Object.entries(value).filter(
			([key, own]) => JSON.stringify(own) !== JSON.stringify(defaults[key])
		)
	);
}
