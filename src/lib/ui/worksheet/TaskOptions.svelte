<script lang="ts">
	import { columnsOf } from '$lib/exercises/table/columns';
	import { loopsOf } from '$lib/exercises/table/loops';
	import ColumnsChoice from '../table/ColumnsChoice.svelte';
	import RowsChoice from '../table/RowsChoice.svelte';
	import { ALL_CHARTS, type Worksheet } from './worksheet.svelte';

	const ROW_COUNTS = [5, 8, 10, 15, 20, 30];

	const { worksheet }: { worksheet: Worksheet } = $props();

	const { program } = $derived(worksheet.session.launch);

	function chooseLoop(line: number): void {
		worksheet.loopLine = line;
		worksheet.chosenColumns = [];
	}
</script>

<fieldset>
	<legend>Zadanie</legend>
	<label class="check">
		<input type="radio" name="task" value="table" bind:group={worksheet.kind} />Tabela z lukami
	</label>
	<label class="check">
		<input type="radio" name="task" value="chart" bind:group={worksheet.kind} />Schemat z lukami
	</label>
</fieldset>
<div class="fields">
	{#if worksheet.kind === 'table'}
		<RowsChoice loops={loopsOf(program)} chosen={worksheet.loop} onchoose={chooseLoop} />
		<ColumnsChoice
			all={columnsOf(program, worksheet.loop)}
			chosen={worksheet.columns}
			onchoose={(columns) => (worksheet.chosenColumns = columns)}
		/>
		<label class="check">
			Najwyżej wierszy
			<select bind:value={worksheet.rows}>
				{#each ROW_COUNTS as count (count)}<option value={count}>{count}</option>{/each}
			</select>
		</label>
		<label class="check">
			<input type="checkbox" bind:checked={worksheet.withExample} />Pierwszy wiersz jako przykład
		</label>
		<label class="check">
			<input type="checkbox" bind:checked={worksheet.withChart} />Dołącz schemat blokowy
		</label>
	{/if}
	{#if (worksheet.kind === 'chart' || worksheet.withChart) && worksheet.charts.length > 1}
		<select
			aria-label="Który schemat"
			bind:value={() => worksheet.chartIndex, (index) => (worksheet.chosenChart = index)}
		>
			<option value={ALL_CHARTS}>Wszystkie schematy</option>
			{#each worksheet.charts as { routine }, at (at)}
				<option value={at}>{routine ?? 'Program główny'}</option>
			{/each}
		</select>
	{/if}
	{#if worksheet.kind === 'chart'}
		<button onclick={() => worksheet.gapSeed++}>Losuj inne luki</button>
	{/if}
	<label class="check">
		<input type="checkbox" bind:checked={worksheet.withQr} />Kod QR dla ucznia
	</label>
	<p class="muted">Kod otwiera ten przebieg, więc na sprawdzian go wyłącz.</p>
	<label class="field">
		Dopisek dla uczniów
		<textarea
			rows="2"
			maxlength="600"
			placeholder="np. co robi algorytm albo ile jest punktów"
			bind:value={worksheet.note}></textarea>
	</label>
</div>

<style>
	fieldset,
	.fields {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.3rem;
	}
	textarea {
		resize: vertical;
	}
	p {
		margin: -0.3rem 0 0 1.6em;
		font-size: 0.9rem;
	}
</style>
