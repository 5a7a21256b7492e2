<script lang="ts">
	import Trash from '@lucide/svelte/icons/trash-2';
	import type { View } from '$lib/tracer/link/run';
	import { formatCount } from '$lib/tracer/polish';
	import { tick } from 'svelte';
	import Dialog from '../common/Dialog.svelte';
	import { dialogs, type DialogProps } from '../shell/dialogs.svelte';

	type Stop = View['tour'][number];

	const MAX_NOTE_LENGTH = 600;

	const { session, onclose }: DialogProps = $props();

	let list = $state<HTMLElement>();
	let removed = $state.raw<Stop>();

	const stops = $derived(session.view.tour);
	const isMarked = $derived(stops.some(({ step }) => step === session.step));

	function put(stop: Stop): void {
		const others = stops.filter(({ step }) => step !== stop.step);
		session.look({ tour: [...others, stop].sort((one, other) => one.step - other.step) });
	}

	async function add(stop: Stop): Promise<void> {
		put(stop);
		removed = undefined;
		await tick();
		list?.querySelectorAll('textarea')[stops.indexOf(stop)]?.focus();
	}

	function remove(stop: Stop): void {
		removed = stop;
		session.look({ tour: stops.filter((other) => other !== stop) });
	}

	function show(step: number): void {
		session.goTo(step);
		onclose();
	}

	function shareFromStart(): void {
		session.goTo(stops[0].step);
		dialogs.open = 'share';
	}

	function lineAt(step: number): string {
		const { trace, launch } = session;
		if (step > trace.length) return 'tego kroku nie ma już w przebiegu';
		if (step === 0) return 'początek';
		return session.isVisible(step) ? launch.program.lines[trace.steps.lineAt(step) - 1].trim() : '';
	}
</script>

<Dialog title="Lekcja z przewodnikiem" size="wide" {onclose}>
	<p class="muted">
		Dojdź do kroku, o którym chcesz opowiedzieć, dodaj przystanek i wpisz notatkę. Cała lekcja
		zmieści się w jednym linku, a pilot do prezentacji będzie przechodził między przystankami.
	</p>
	<label class="field">
		Tytuł lekcji
		<input
			maxlength="80"
			bind:value={() => session.view.title, (title) => session.look({ title })}
		/>
	</label>
	<ol bind:this={list}>
		{#each stops as stop, at (stop.step)}
			<li>
				<div class="head">
					<button class="quiet" title="Przejdź do tego kroku" onclick={() => show(stop.step)}>
						{at + 1}. {session.guarded ? 'Przystanek' : `Krok ${formatCount(stop.step)}`}
					</button>
					<code class="muted">{lineAt(stop.step)}</code>
					<button
						class="quiet icon"
						aria-label="Usuń przystanek {at + 1}"
						onclick={() => remove(stop)}
					>
						<Trash />
					</button>
				</div>
				<textarea
					rows="2"
					maxlength={MAX_NOTE_LENGTH}
					aria-label="Notatka do przystanku {at + 1}"
					bind:value={() => stop.note, (note) => put({ step: stop.step, note })}></textarea>
			</li>
		{/each}
	</ol>
	<div class="row">
		<button
			class="primary"
			disabled={isMarked}
			onclick={() => add({ step: session.step, note: '' })}
		>
			Dodaj przystanek w tym kroku
		</button>
		<button disabled={stops.length === 0} onclick={shareFromStart}>Udostępnij lekcję</button>
		{#if removed}
			<button onclick={() => removed && add(removed)}>Przywróć usunięty przystanek</button>
		{/if}
	</div>
</Dialog>

<style>
	ol {
		display: grid;
		grid-template-columns: 100%;
		gap: 0.4rem;
		margin: 0;
		padding: 0;
		list-style: none;
	}
	.head {
		display: flex;
		align-items: center;
		gap: 0.4rem;
		white-space: nowrap;
	}
	.head > button:first-child {
		padding: 0 0.3rem;
		color: var(--brand);
	}
	code {
		flex: 1;
		overflow: hidden;
		font-size: 0.9rem;
		text-overflow: ellipsis;
	}
	textarea {
		width: 100%;
		resize: vertical;
	}
	.row {
		position: sticky;
		bottom: -1.2rem;
		margin-bottom: -1.2rem;
		padding: 0.6rem 0 1rem;
		background: var(--panel);
	}
</style>
