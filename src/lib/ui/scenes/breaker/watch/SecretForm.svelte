<script lang="ts">
	import { secretRule } from '$lib/algorithms/lamacz/lesson';
	import type { Session } from '../../../session/session.svelte';
	import { startWatching } from './start';

	const { session }: { session: Session } = $props();

	let typed = $state('');
	let refusal = $state<string>();

	function play(entry: string): void {
		const verdict = secretRule.accept(entry, session.run);
		if ('refusal' in verdict) refusal = verdict.refusal;
		else void startWatching(session, { ...session.run, inputs: [verdict.text] });
	}

	/** On a phone, focus would raise a keyboard over the game. An embed must not take it from its page. */
	function takeFocus(field: HTMLInputElement): void {
		if (self === top && !matchMedia('(any-pointer: coarse)').matches) field.focus();
	}

	function submit(event: SubmitEvent): void {
		event.preventDefault();
		play(typed);
	}
</script>

<form onsubmit={submit}>
	<input
		type="password"
		aria-label="Odpowiedź"
		placeholder={secretRule.prompt}
		autocomplete="off"
		enterkeyhint="send"
		bind:value={typed}
		{@attach takeFocus}
	/>
	<button class="primary">Wyślij</button>
	<button type="button" onclick={async () => play((await secretRule.draw?.(session.run)) ?? '')}>
		Wylosuj
	</button>
</form>
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}

<style>
	form {
		display: flex;
		gap: 0.3rem;
	}
	input {
		flex: 1;
		width: 0;
	}
</style>
