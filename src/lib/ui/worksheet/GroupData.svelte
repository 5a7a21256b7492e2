<script lang="ts">
	import { seedProblem } from '$lib/algorithms/settings';
	import { dependsOnSeed } from '$lib/exercises/worksheet/otherRun';
	import { GROUP_NAMES, type Worksheet } from './worksheet.svelte';

	const { worksheet }: { worksheet: Worksheet } = $props();

	let seedProblems = $state<(string | undefined)[]>([]);

	const { session, entries } = $derived(worksheet);
	const hasInputs = $derived(session.reads('text') || session.reads('key'));
	const hasSeed = $derived(dependsOnSeed(session.launch));

	function setSeed(group: number, typed: string): void {
		seedProblems[group] = seedProblem(typed.trim());
		if (!seedProblems[group]) void worksheet.change(group, { seed: Number(typed) });
	}

	function setInputs(group: number, typed: string): void {
		void worksheet.change(group, { inputs: typed.trim() ? typed.trimEnd().split('\n') : [] });
	}
</script>

{#if entries.length > 1 || worksheet.kind === 'chart'}
	<label class="check">
		<input type="checkbox" bind:checked={worksheet.withB} />Dwie grupy, A i B
	</label>
{:else}
	<p class="muted">Grupy B nie ma, bo nie udało się dobrać dla niej innych danych.</p>
{/if}
{#each worksheet.withB ? entries : entries.slice(0, 1) as { run }, group (group)}
	{const isRewritten = $derived(run.source !== session.run.source)}
	{#if isRewritten || run.data.length > 0 || run.call || hasInputs || hasSeed}
		<fieldset>
			<legend>
				{entries.length > 1 && worksheet.withB ? `Grupa ${GROUP_NAMES[group]}` : 'Dane'}
			</legend>
			{#each run.data as [name, text], at (at)}
				<label class="check mono">
					{name}
					<input
						value={text}
						spellcheck="false"
						onchange={({ currentTarget }) =>
							worksheet.change(group, { data: run.data.with(at, [name, currentTarget.value]) })}
					/>
				</label>
			{/each}
			{#if session.run.call}
				<label class="check">
					Wywołanie
					<input
						class="mono"
						value={run.call}
						spellcheck="false"
						onchange={({ currentTarget }) => worksheet.change(group, { call: currentTarget.value })}
					/>
				</label>
			{/if}
			{#if hasSeed}
				<label class="check">
					Ziarno losowania
					<input
						inputmode="numeric"
						value={run.seed}
						onchange={({ currentTarget }) => setSeed(group, currentTarget.value)}
					/>
				</label>
				{#if seedProblems[group]}<p class="problem" role="alert">{seedProblems[group]}</p>{/if}
			{/if}
			{#if hasInputs}
				<label class="field">
					Wejście, każde w osobnym wierszu
					<textarea
						class="mono"
						rows="4"
						spellcheck="false"
						value={run.inputs.join('\n')}
						onchange={({ currentTarget }) => setInputs(group, currentTarget.value)}></textarea>
				</label>
			{/if}
			{#if isRewritten}<p class="muted">Ma inne wartości wpisane w pseudokodzie.</p>{/if}
			{#if group === 1}
				<button onclick={() => worksheet.drawOtherData()}>Losuj inne dane</button>
			{/if}
		</fieldset>
	{/if}
{/each}

<style>
	fieldset {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.3rem;
	}
	fieldset input {
		flex: 1;
		width: 0;
	}
	textarea {
		resize: vertical;
	}
	p {
		font-size: 0.9rem;
	}
</style>
