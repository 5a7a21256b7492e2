import { judge } from '$lib/exercises/quiz/answers';
import { chooseQuestions } from '$lib/exercises/quiz/choose';
import { lineFinder } from '$lib/exercises/quiz/lines';
import type { Question } from '$lib/exercises/quiz/question';
import { nothingToAsk, obstacleOf } from '$lib/exercises/quiz/texts';
import type { Recorded } from '$lib/exercises/recorded';
import type { View } from '$lib/tracer/link/run';
import * as v from 'valibot';
import { readStored, writeStored } from '../common/storage';
import type { Session } from '../session/session.svelte';
import { recordedOf } from './recorded';

export type Settings = NonNullable<View['quiz']>;

export const USUAL_QUIZ: Settings = { seed: 1, questions: 10 };

const KEY = 'krokodyl.quiz';
const progressSchema = v.object({
	version: v.literal(1),
	/** Tells one quiz from another. */
	quiz: v.string(),
	replies: v.array(v.object({ typed: v.string(), isRight: v.boolean() })),
	/** The question on the page, or one past the last for the summary. */
	at: v.pipe(v.number(), v.integer(), v.minValue(0))
});
type Progress = v.InferOutput<typeof progressSchema>;

// It lasts as long as the tab: through a reload, but not for the next pupil at this computer.
let kept = $state.raw(readStored(KEY, progressSchema, 'sessionStorage'));

export function forgetProgress(): void {
	keep({ version: 1, quiz: '', replies: [], at: 0 });
}

function keep(progress: Progress): void {
	writeStored(KEY, (kept = progress), 'sessionStorage');
}

/** The questions of a run, or why there are none. Undefined while the run is being recorded. */
export function quizOf(
	session: Session,
	{ seed, questions: count }: Settings
): { questions: Question[]; problem?: string } | undefined {
	const recorded = recordedOf(session);
	const { trace } = recorded;
	if (trace.status === 'running') return undefined;
	const canRun = session.launch.algorithm !== undefined;
	const problem = obstacleOf(trace, canRun, session.lesson?.rules !== undefined);
	const questions = problem ? [] : chooseQuestions(recorded, seed, count);
	return {
		questions,
		problem: problem ?? (questions.length > 0 ? undefined : nothingToAsk(trace))
	};
}

/** One pupil's way through a quiz. */
export class Attempt {
	private readonly name: string;
	private readonly linesCalled: (number: number) => number[];

	constructor(
		readonly recorded: Recorded,
		readonly questions: Question[]
	) {
		this.name = JSON.stringify(questions.map(({ step, code, givens }) => [step, code, givens]));
		this.linesCalled = lineFinder(recorded);
	}

	get progress(): Progress {
		return kept?.quiz === this.name ? kept : { version: 1, quiz: this.name, replies: [], at: 0 };
	}

	/** Undefined once all are done. */
	get question(): Question | undefined {
		return this.questions.at(this.progress.at);
	}

	get reply(): Progress['replies'][number] | undefined {
		return this.progress.replies.at(this.progress.at);
	}

	/** The step that the page may show. */
	get step(): number {
		const { question, reply, questions } = this;
		return question && !reply ? question.from : (question ?? questions[questions.length - 1]).step;
	}

	/** Returns why the entry is no answer, if it is not. */
	answer(typed: string): string | undefined {
		const { question, reply, progress } = this;
		if (!question || reply) return undefined;
		const verdict = judge(question, typed, this.linesCalled);
		if ('refusal' in verdict) return verdict.refusal;
		keep({ ...progress, replies: [...progress.replies, { typed: typed.trim(), ...verdict }] });
	}

	next(): void {
		if (this.reply) keep({ ...this.progress, at: this.progress.at + 1 });
	}
}
