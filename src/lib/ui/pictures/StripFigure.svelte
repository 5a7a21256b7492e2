<script lang="ts">
	import { formatCount } from '$lib/tracer/polish';
	import { barsOf } from './bars';
	import Bars from './Bars.svelte';
	import { cellText, describe, pageAround, type Strip } from './figures';

	/** The room, in rem. */
	const { strip, width, height }: { strip: Strip; width: number; height: number } = $props();

	// In rem too: a character of a cell and of an index, the caption, and a row with its pointers.
	const [CHARACTER, DIGIT, CAPTION, ROW] = [0.6, 0.42, 1.3, 3.5];
	const [WIDEST_CELL, LEAST_BARS, MOST_BARS, MOST_CELLS, SAMPLE] = [3, 1.4, 160, 120, 40];

	const { name, low, high, pointers, span, marks } = $derived(strip);
	const length = $derived(high - low + 1);
	const cellWidth = $derived.by(() => {
		const near = pageAround(strip.focus, low, high, SAMPLE);
		const characters = Math.max(1, ...near.map((index) => cellText(strip.at(index)).length));
		const digits = Math.max(String(low).length, String(high).length);
		return Math.max(characters * CHARACTER + 0.5, digits * DIGIT + 0.3, 1.35);
	});
	const fit = $derived(Math.max(1, Math.floor(width / cellWidth)));
	const bars = $derived(
		height >= CAPTION + ROW + LEAST_BARS ? barsOf(strip, MOST_BARS) : undefined
	);
	const mostRows = $derived(
		Math.max(1, Math.floor(Math.min(MOST_CELLS / fit, (height - CAPTION) / ROW)))
	);
	/** Numbers keep their bars and show a page of cells. Anything else wraps. */
	const rows = $derived(bars ? 1 : mostRows);
	const columns = $derived.by(() => {
		if (length <= fit) return Math.max(1, length);
		const round = [20, 10].find((count) => count <= fit && count * rows >= length);
		return rows > 1 && round ? round : fit;
	});
	const page = $derived(pageAround(strip.focus, low, high, columns * rows));
	const isWhole = $derived(page.length === length);
	const away = $derived(pointers.filter(({ index }) => !page.includes(index)));
</script>

<figure role="img" aria-label={describe(strip)} style:flex-grow={bars ? 1 : 0}>
	<p>
		<b class="mono">{name}</b>
		{#if length === 0}<span class="muted">pusta</span>{/if}
		{#if !isWhole}
			<span class="muted">{page[0]}–{page.at(-1)} z {formatCount(length)}</span>
		{/if}
		{#each away as pointer (pointer.name)}
			<span class={['pointer', { moved: pointer.moved }]}>{pointer.name} = {pointer.index}</span>
		{/each}
	</p>
	<div class="body" style:width="min(100%, {columns * Math.max(cellWidth, WIDEST_CELL)}rem)">
		{#if bars}<Bars {strip} {bars} page={isWhole ? undefined : page} />{/if}
		<div class="cells" style:--columns={columns}>
			{#each page as index, at (at)}
				{const value = $derived(strip.at(index))}
				{const here = $derived(pointers.filter((pointer) => pointer.index === index))}
				{const isOutside = $derived(span && (index < span[0] || index > span[1]))}
				{const side = $derived((at % columns) / (columns - 1))}
				<div class="slot">
					<span
						class={[
							'cell',
							marks.get(String(index)),
							{ faint: isOutside || value === false || value === undefined, yes: value === true }
						]}
					>
						{cellText(value)}
					</span>
					<span class="index">{index}</span>
					<span class={['names', { first: !(side > 0), last: side === 1 }]}>
						{#each here as pointer (pointer.name)}
							<span class={['pointer', { moved: pointer.moved }]}>{pointer.name}</span>
						{/each}
					</span>
				</div>
			{/each}
		</div>
	</div>
</figure>

<style>
	figure,
	.body,
	.slot {
		display: flex;
		flex-direction: column;
	}
	figure {
		flex: 0 0 auto;
		max-height: 22rem;
	}
	p {
		display: flex;
		align-items: center;
		gap: 0.5rem;
		height: 1.3rem;
		overflow: hidden;
		white-space: nowrap;
	}
	.muted {
		font-size: 0.85rem;
	}
	.body {
		flex: 1;
	}
	.cells {
		display: grid;
		grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
	}
	.slot {
		text-align: center;
	}
	.cell {
		min-width: 0;
		height: 1.5rem;
		margin-right: -1px;
		overflow: hidden;
		padding: 0;
		line-height: 1.4rem;
	}
	.faint:not(.read, .written) {
		background: var(--sunken);
		color: var(--muted);
		font-weight: 400;
	}
	.yes:not(.read, .written) {
		background: var(--brand-soft);
	}
	.index {
		font-size: 0.72rem;
	}
	.names {
		display: flex;
		align-items: start;
		justify-content: center;
		gap: 1px;
		height: 1.2rem;
	}
	.first {
		justify-content: safe center;
	}
	.last:has(:nth-child(2)) {
		justify-content: end;
	}
</style>
