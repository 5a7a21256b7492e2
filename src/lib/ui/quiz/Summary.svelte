<script lang="ts">
	import { answerText } from '$lib/exercises/quiz/answers';
	import { formatCount } from '$lib/tracer/polish';
	import type { Session } from '../session/session.svelte';
	import { forgetProgress, type Attempt } from './quiz.svelte';

	const { session, attempt }: { session: Session; attempt: Attempt } = $props();

	const total = $derived(attempt.questions.length);
	const missed = $derived(
		attempt.progress.replies.flatMap(({ typed, isRight }, at) =>
			isRight ? [] : { number: at + 1, typed, question: attempt.questions[at] }
		)
	);

	function revisit({ number, typed, question }: (typeof missed)[number]): void {
		const shown = session;
		const back = (): void => {
			shown.notice = undefined;
			shown.look({ mode: 'przewiduj' });
		};
		shown.look({ mode: 'lekcja' });
		// Which line comes next is settled by the step before it.
		shown.goTo(question.kind === 'line' ? question.from : question.step);
		shown.notice = {
			text: `Pytanie ${number}. Twoja odpowiedź: ${typed}. Poprawna: ${answerText(question)}`,
			action: { label: 'Wróć do podsumowania', run: back }
		};
	}
</script>

<h2 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
	Wynik: {total - missed.length} z {total}.
	<span>{missed.length > 0 ? 'Wróć do tych kroków:' : 'Wszystko dobrze!'}</span>
</h2>
{#if missed.length > 0}
	<ul>
		{#each missed as miss (miss.number)}
			{const { step, from, kind, line } = $derived(miss.question)}
			<li>
				<button onclick={() => revisit(miss)}>
					Pytanie {miss.number}:
					{session.guarded
						? `wiersz ${line}`
						: `krok ${formatCount(kind === 'line' ? from : step)}`}
				</button>
			</li>
		{/each}
	</ul>
{/if}
<div class="row">
	<button class="primary" onclick={forgetProgress}>Jeszcze raz</button>
	<button onclick={() => session.look({ mode: 'lekcja' })}>Wróć do lekcji</button>
</div>

<style>
	h2 {
		font-size: 1.1rem;
		outline: none;
	}
	span {
		font-weight: 450;
	}
	ul {
		display: flex;
		flex-wrap: wrap;
		gap: 0.3rem;
		margin: 0;
		padding: 0.2rem;
		overflow: auto;
		list-style: none;
	}
	li button {
		border-color: transparent;
		background: var(--danger-fill);
		color: var(--danger);
	}
</style>
