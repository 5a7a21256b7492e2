<script lang="ts">
	import { ruleFor } from '$lib/algorithms/inputs';
	import type { Session } from '../session/session.svelte';
	import ArrowPad from './ArrowPad.svelte';

	const { session, hidesIdle }: { session: Session; hidesIdle?: boolean } = $props();

	let field = $state<HTMLInputElement>();
	let typed = $state('');

	const readsKeys = $derived(session.reads('key'));
	const readsText = $derived(session.reads('text'));
	const waiting = $derived(session.now.waiting);
	const ask = $derived(waiting?.ask.expects === 'key' ? undefined : waiting?.ask);
	const rule = $derived(ask && ruleFor(session.lesson, ask));
	const isSecret = $derived(
		ask !== undefined && session.recording.veil?.variables.has(ask.name) === true
	);
	const earlier = $derived(
		waiting && session.view.mode !== 'gra' && !isSecret
			? session.trace.answers.at(waiting.index)?.text
			: undefined
	);

	// Half a secret must not show when the field stops being masked.
	$effect(() => {
		void ask;
		typed = '';
	});

	// On a phone, focus would raise a keyboard over the game. An embed must not take it from its page.
	$effect(() => {
		const isFree = !document.activeElement?.matches(
			'[contenteditable], input:not([type=range], [type=checkbox]), dialog *'
		);
		const isWelcome =
			!matchMedia('(any-pointer: coarse)').matches && (self === top || document.hasFocus());
		if (ask && session.now.isLast && isFree && isWelcome) field?.focus({ preventScroll: true });
	});

	function submit(event: SubmitEvent): void {
		event.preventDefault();
		if (session.answer(typed)) typed = '';
	}
</script>

{#if session.refusal}<p class="problem" role="alert">{session.refusal}</p>{/if}
{#if readsKeys || readsText}
	<div class={hidesIdle && !waiting ? 'unseen' : 'answer'}>
		{#if readsKeys && !ask}<ArrowPad {session} />{/if}
		{#if readsText}
			<form class={{ unseen: readsKeys && !ask }} onsubmit={submit}>
				<input
					bind:this={field}
					bind:value={typed}
					data-answer
					aria-label="Odpowiedź"
					type={isSecret ? 'password' : 'text'}
					disabled={!ask}
					placeholder={rule
						? rule.prompt + (earlier === undefined ? '' : ` (było: ${earlier})`)
						: 'Odpowiedź'}
					autocomplete="off"
					autocapitalize="off"
					spellcheck="false"
					enterkeyhint="send"
				/>
				{#if rule?.choices}
					{#each rule.choices as { text, label } (text)}
						<button type="button" onclick={() => session.answer(text)}>{label}</button>
					{/each}
				{:else}
					<button disabled={!ask}>Wyślij</button>
				{/if}
				{#if rule?.draw}
					<button
						type="button"
						onclick={async () => session.answer((await rule.draw?.(session.run)) ?? '')}
					>
						Wylosuj
					</button>
				{/if}
			</form>
		{/if}
	</div>
{/if}

<style>
	.answer {
		flex: none;
		padding: 0.3rem 0.45rem 0.4rem;
	}
	form {
		display: flex;
		gap: 0.3rem;
	}
	form input[data-answer],
	form button {
		min-height: 1.9rem;
	}
	input {
		flex: 1;
		width: 0;
	}
	form input[data-answer]:enabled {
		border-color: var(--read);
		box-shadow: 0 0 0 3px var(--read-fill);
	}
	.problem {
		position: absolute;
		z-index: 2;
		inset: 1.9rem 0.45rem auto;
		border: 1px solid;
		pointer-events: none;
	}
</style>
