<script lang="ts">
	import type { Figure } from './figures';
	import StripFigure from './StripFigure.svelte';
	import TableFigure from './TableFigure.svelte';

	const { figures, rem }: { figures: Figure[]; rem: number } = $props();

	const MOST_FIGURES = 8;
	// In rem: the least height of a strip and of a table, and the room for a scroll bar.
	const [STRIP, TABLE, MARGIN] = [4.8, 6, 0.5];

	let scroller: HTMLElement;
	let [across, down] = $state([0, 0]);

	// Past the most that are drawn, those that the step touched come first.
	const shown = $derived(
		figures.length <= MOST_FIGURES
			? figures
			: figures
					.toSorted((one, other) => Math.sign(other.marks.size) - Math.sign(one.marks.size))
					.slice(0, MOST_FIGURES)
	);
	const tables = $derived(shown.filter(({ kind }) => kind === 'table').length);
	const width = $derived(across / rem - MARGIN);
	const stripHeight = $derived(tables > 0 ? STRIP : down / rem / shown.length);
	const tableHeight = $derived(
		Math.max(TABLE, (down / rem - STRIP * (shown.length - tables)) / tables)
	);

	$effect(() => {
		const touched = (mark: string): number =>
			shown.findIndex(({ marks }) => [...marks.values()].some((own) => own === mark));
		const at = [touched('written'), touched('read'), 0].find((index) => index >= 0) ?? 0;
		if (shown.length < 2 || down === 0) return;
		const { offsetTop, offsetHeight } = scroller.children[at] as HTMLElement;
		scroller.scrollTop = offsetTop + offsetHeight - down;
	});
</script>

<div class="figures" bind:clientWidth={across} bind:clientHeight={down}>
	<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
	<div class="scroller" tabindex="0" bind:this={scroller}>
		{#each across > 0 ? shown : [] as figure (figure.name)}
			{#if figure.kind === 'strip'}
				<StripFigure strip={figure} {width} height={stripHeight} />
			{:else}
				<TableFigure table={figure} {width} height={tableHeight} />
			{/if}
		{/each}
	</div>
</div>

<style>
	.figures {
		display: flex;
		flex: 1 1 0;
		min-height: 0;
	}
	.scroller {
		display: flex;
		flex-direction: column;
		overflow-x: hidden;
	}
	.scroller :global(.pointer) {
		flex: none;
		padding: 0 0.3em;
		border-radius: 0.3em;
		background: var(--ink);
		color: var(--panel);
		font: 600 0.8rem / 1rem var(--mono);
	}
	.scroller :global(.pointer.moved) {
		background: var(--here-fill);
		color: var(--ink);
		outline: 2px solid var(--here);
		outline-offset: -1px;
	}
</style>
