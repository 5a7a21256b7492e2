<script lang="ts">
	import type { Bar } from './bars';
	import type { Strip } from './figures';

	interface Props {
		strip: Strip;
		bars: Bar[];
		/** The indices whose cells are drawn below, if those are not all. */
		page: number[] | undefined;
	}

	const { strip, bars, page }: Props = $props();

	const { low, high, span, swapped } = $derived(strip);
	const marked = $derived([...strip.marks].map(([keys, mark]) => ({ at: parseInt(keys), mark })));
	const share = (count: number): string => `${(count / (high - low + 1)) * 100}%`;
</script>

<div
	class={{ paged: page, dense: bars.length > 40 }}
	style:width={page ? undefined : `calc(${bars.length} * var(--cell))`}
>
	{#each bars as { from, to, top, height }, place (place)}
		{const mark = $derived(marked.findLast(({ at }) => at >= from && at <= to)?.mark)}
		{const source = $derived(from === to ? swapped.get(from) : undefined)}
		<span style:--moved={source === undefined ? undefined : source - from}>
			<i
				class={mark ?? { outside: span && (to < span[0] || from > span[1]) }}
				style:top="{top * 100}%"
				style:height="{height * 100}%"
			></i>
		</span>
	{/each}
	{#if page}
		<b style:left="min({share(page[0] - low)}, 100% - 0.4rem)" style:width={share(page.length)}></b>
	{/if}
</div>

<style>
	div {
		position: relative;
		display: flex;
		flex: 1 1 0;
		min-height: 0;
		margin: 0.1rem 0 0.2rem calc(var(--indent) * var(--cell));
	}
	.paged {
		margin-bottom: 0.55rem;
	}
	span {
		position: relative;
		flex: 1;
	}
	/* Two bars that have changed places slide there. */
	span[style*='--moved'] {
		z-index: 1;
		animation: arrive 0.3s ease-in-out;
	}
	@keyframes arrive {
		from {
			translate: calc(var(--moved) * 100%);
		}
	}
	i {
		position: absolute;
		inset-inline: 12%;
		min-height: 2px;
		border-radius: 0.2rem;
		background: var(--bar);
	}
	.dense i {
		inset-inline: 0;
		border-radius: 0;
	}
	.outside {
		opacity: 0.3;
	}
	.read {
		background: var(--read);
	}
	.written {
		border: 2px solid var(--here);
		background: var(--lit-bar);
	}
	b {
		position: absolute;
		bottom: -0.35rem;
		min-width: 0.4rem;
		border-bottom: 0.25rem solid var(--ink);
	}
</style>
