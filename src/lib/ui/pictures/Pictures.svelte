<script lang="ts">
	import type { Session } from '../session/session.svelte';
	import { Calls } from './calls';
	import CallTree from './CallTree.svelte';
	import DataBar from './DataBar.svelte';
	import { figuresOf } from './figures';
	import Figures from './Figures.svelte';
	import Numbers from './Numbers.svelte';
	import { usageOf } from './pointers';
	import { isRecursive } from './recursion';
	import TextScreen from './TextScreen.svelte';
	import { trailsOf } from './trails';

	const { session }: { session: Session } = $props();

	const NAMES = { screen: 'Ekran', arrays: 'Tablice', tree: 'Drzewo wywołań' };
	type Kind = keyof typeof NAMES;

	let rem = $state(16);
	let chosen = $state<Kind>();

	const now = $derived(session.now);
	const program = $derived(session.launch.program);
	const usages = $derived(usageOf(program));
	const figures = $derived(figuresOf(now.state, now.touches, usages, session.launch.dialect.base));

	const recurs = $derived(isRecursive(program));
	const calls = $derived(recurs ? new Calls(session.recording.trace) : undefined);
	/** The journal's length at this step. The last returns of a run come after its last step. */
	const end = $derived.by(() => {
		// Reading keeps pace with the recording, so that no jump has a long journal to go through.
		const { journal, steps } = session.trace;
		calls?.catchUp();
		return now.finished && now.tellsAhead ? journal.length : steps.endAt(session.step);
	});
	const hasCalls = $derived(calls !== undefined && calls.latestBefore(end) > 0);

	const kinds = $derived.by(() => {
		const has = { screen: now.state.memory.screen, arrays: figures.length > 0, tree: recurs };
		return (Object.keys(NAMES) as Kind[]).filter((kind) => has[kind]);
	});
	const kind = $derived(chosen && kinds.includes(chosen) ? chosen : kinds.at(0));
</script>

{#if !session.view.editing}<DataBar {session} />{/if}
<div class="picture">
	<i bind:clientWidth={rem}></i>
	{#if kind === 'screen' && now.state.memory.screen}
		<TextScreen screen={now.state.memory.screen} />
	{:else if kind === 'arrays'}
		<Figures {figures} {rem} />
	{:else if calls && hasCalls}
		<CallTree {session} {calls} {end} {rem} />
	{:else}
		{const trails = $derived(trailsOf(session.recording.trace, now.state))}
		<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
		<div class="scroller" tabindex="0">
			{#if trails.length > 0}<Numbers {trails} />{/if}
			{#if recurs}
				<p class="muted">Z pierwszym wywołaniem zacznie tu rosnąć drzewo wywołań.</p>
			{:else if trails.length === 0}
				<p class="muted">Tu zobaczysz tablice, liczby i wywołania, gdy algorytm ruszy.</p>
			{/if}
		</div>
	{/if}
	{#if kinds.length > 1}
		<div class="kinds" role="group" aria-label="Obraz">
			{#each kinds as own (own)}
				<button class="quiet" aria-pressed={own === kind} onclick={() => (chosen = own)}>
					{NAMES[own]}
				</button>
			{/each}
		</div>
	{/if}
</div>

<style>
	.picture {
		position: relative;
		display: flex;
		flex: 1;
		flex-direction: column;
		min-height: 0;
		padding: 0 0.65rem 0.25rem;
	}
	/* It measures a rem, which the screen's size and the projector mode both change. */
	i {
		position: absolute;
		width: 1rem;
	}
	p {
		margin-top: 0.4rem;
	}
	.kinds {
		display: flex;
		justify-content: center;
		font-size: 0.85rem;
	}
	button {
		min-height: 1.5rem;
	}
</style>
