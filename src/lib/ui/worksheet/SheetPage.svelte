<script lang="ts">
	import { whereIs } from '$lib/exercises/table/loops';
	import type { Sheet } from '$lib/exercises/worksheet/sheet';
	import { fitsQr } from '../share/address';
	import Qr from '../share/Qr.svelte';
	import SheetData from './SheetData.svelte';
	import SheetListing from './SheetListing.svelte';
	import SheetTable from './SheetTable.svelte';
	import type { Page, Worksheet } from './worksheet.svelte';

	const { worksheet, page, sheet }: { worksheet: Worksheet; page: Page; sheet: Sheet } = $props();

	const { session, isKey } = $derived(worksheet);
	const { table } = $derived(sheet);
	const title = $derived(session.view.title || session.lesson?.title || 'Algorytm');
	const link = $derived((isKey || worksheet.withQr) && page.link && fitsQr(page.link) && page.link);
	// An edited listing may no longer do what its lesson says.
	const specification = $derived(session.launch.script && session.lesson?.specification);
</script>

<article>
	<div class="top">
		<div class="heading">
			<p>{isKey ? 'Klucz odpowiedzi' : 'Karta pracy'}</p>
			<h3>
				{title}{#if page.name}<span class="group">Grupa {page.name}</span>{/if}
			</h3>
			{#if !isKey}
				<p class="blanks"><span>Imię i nazwisko</span><span>Klasa</span><span>Data</span></p>
			{/if}
		</div>
		{#if link}
			<!-- A longer link has more squares, and each must stay large enough to scan. -->
			<div class="qr" style:width="{Math.max(24, 1.75 * Math.sqrt(link.length))}mm">
				<Qr text={link} />
			</div>
		{/if}
	</div>

	{#if worksheet.note.trim()}<p class="note">{worksheet.note.trim()}</p>{/if}
	{#if !table}
		<p class="task">
			<b>Zadanie.</b> Uzupełnij ponumerowane luki: puste bloki schematu i odpowiadające im wiersze pseudokodu.
		</p>
		{#if specification}
			<p><b>Dane:</b> {specification.data}</p>
			<p><b>Wynik:</b> {specification.result}</p>
		{/if}
		<SheetData {sheet} call={page.run.call} lead="Przykład:" />
	{/if}
	{#if !(isKey && table)}<SheetListing lines={sheet.listing} />{/if}
	{#if table}
		<div class="together">
			<p class="task">
				<!-- After a long listing this begins another page, which must name its group too. -->
				<b>Zadanie{page.name ? ` (grupa ${page.name})` : ''}.</b>
				{#if table.loop}
					Prześledź pętlę {whereIs(table.loop)}. Wpisz do tabeli wartości po kolejnych obiegach.
				{:else}
					Prześledź algorytm krok po kroku. Wpisz numer wykonanego wiersza i wartości po jego
					wykonaniu. Każde sprawdzenie warunku jest krokiem.
				{/if}
				Gdzie nie ma wartości, postaw kreskę.
				{#if table.hasExample}Pierwszy wiersz tabeli to przykład.{/if}
			</p>
			<SheetData {sheet} call={page.run.call} lead={table.loop ? 'Przed pętlą:' : 'Na początku:'} />
			<SheetTable {table} />
		</div>
	{/if}
	{#if sheet.answers.length > 0}
		<p class="task"><b>Bloki schematu:</b></p>
		<ol>
			{#each sheet.answers as answer, at (at)}<li><code>{answer}</code></li>{/each}
		</ol>
	{/if}
	{#if sheet.figures.length > 0}
		<div class="figures">
			{#each sheet.figures as { svg, width }, at (at)}
				<!-- eslint-disable-next-line svelte/no-at-html-tags -- chartsToSvg escapes every text -->
				<div style:width="{width}mm">{@html svg}</div>
			{/each}
		</div>
	{/if}
</article>

<style>
	/* Paper is black on white in every theme, and sized in points whatever the screen. */
	article {
		background: #fff;
		color: #000;
		font-size: 10.5pt;
		font-weight: 400;
		line-height: 1.3;
		overflow-wrap: anywhere;
	}
	article:not(:first-of-type) {
		break-before: page;
	}
	.top {
		display: flex;
		align-items: start;
		gap: 4mm;
		margin-bottom: 2mm;
	}
	.heading {
		flex: 1;
	}
	h3 {
		display: flex;
		align-items: start;
		justify-content: space-between;
		gap: 4mm;
		font-size: 17pt;
	}
	.group {
		flex: none;
		padding: 0 2mm;
		border: 1.5pt solid;
	}
	.blanks {
		display: grid;
		grid-template-columns: 4fr 1fr 1.4fr;
		gap: 3mm;
		margin-top: 8mm;
		font-size: 8pt;
	}
	.blanks span {
		border-top: 0.75pt dotted;
	}
	.qr {
		flex: none;
	}
	.note {
		white-space: pre-wrap;
	}
	.together {
		break-inside: avoid;
	}
	.task {
		margin: 2mm 0 1mm;
	}
	ol {
		margin: 0;
	}
	li {
		padding-left: 1.5mm;
	}
	.figures {
		margin-top: 2mm;
		font-size: 0;
		text-align: center;
	}
	.figures div {
		display: inline-block;
		vertical-align: top;
		break-inside: avoid;
	}
	.figures :global(svg) {
		display: block;
		width: 100%;
		height: auto;
		max-height: 270mm;
	}
	.figures :global(text) {
		white-space: pre;
	}
</style>
