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

	const KINDS = ['outside', 'plain', 'read', 'written'] as const;

	// One path for each kind, so that a step changes four attributes however many bars there are.
	const paths = $derived.by(() => {
		const { span, marks } = strip;
		const marked = [...marks].map(([keys, mark]) => ({ index: parseInt(keys), mark }));
		const gap = bars.length > 40 ? 0 : 0.12;
		const drawn = { outside: '', plain: '', read: '', written: '' };
		bars.forEach(({ from, to, top, height }, at) => {
			const mark = marked.findLast(({ index }) => index >= from && index <= to)?.mark;
			const kind = mark ?? (span && (to < span[0] || from > span[1]) ? 'outside' : 'plain');
			drawn[kind] +=
				`M${at + gap} ${top.toFixed(3)}h${1 - 2 * gap}v${height.toFixed(3)}H${at + gap}z`;
		});
		return drawn;
	});
	const share = (index: number): number => (index - strip.low) / (strip.high - strip.low + 1);
</script>

<div class={{ paged: page }}>
	<svg viewBox="0 0 {bars.length} 1" preserveAspectRatio="none">
		{#each KINDS as kind (kind)}<path class={kind} d={paths[kind]} />{/each}
	</svg>
	{#if page}
		<i
			style:left="min({share(page[0]) * 100}%, 100% - 0.4rem)"
			style:width="{share(strip.low + page.length) * 100}%"
		></i>
	{/if}
</div>

<style>
	div {
		position: relative;
		flex: 1 1 0;
		min-height: 0;
		margin: 0.15rem 0;
	}
	.paged {
		margin-bottom: 0.55rem;
	}
	svg {
		position: absolute;
		width: 100%;
		height: 100%;
		overflow: visible;
	}
	i {
		position: absolute;
		bottom: -0.35rem;
		min-width: 0.4rem;
		border-bottom: 0.25rem solid var(--ink);
	}
	path {
		vector-effect: non-scaling-stroke;
	}
	.plain {
		fill: color-mix(in srgb, var(--stroke) 65%, var(--panel));
	}
	.outside {
		fill: color-mix(in srgb, var(--stroke) 20%, var(--panel));
	}
	.read {
		fill: var(--read-fill);
		stroke: var(--read);
		stroke-dasharray: 5 3;
		stroke-width: 2;
	}
	.written {
		fill: var(--here-fill);
		stroke: var(--here);
		stroke-width: 2;
	}
</style>
