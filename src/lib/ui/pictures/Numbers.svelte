<script lang="ts">
	import { formatValue } from '$lib/tracer/format';
	import type { Scalar } from '$lib/tracer/value';
	import { cellText } from './figures';
	import type { Trail } from './trails';

	const { trails }: { trails: Trail[] } = $props();

	const sizeOf = (value: Scalar): number =>
		typeof value === 'number' || typeof value === 'bigint'
			? Math.min(Math.abs(Number(value)), Number.MAX_VALUE)
			: 0;
	const textOf = (value: Scalar): string =>
		typeof value === 'number' && !Number.isInteger(value)
			? cellText(value)
			: formatValue(value, 16);

	// One scale for all, which remembers the earlier values, so that a shrinking number shrinks.
	const scale = $derived(
		Math.max(...trails.flatMap(({ value, earlier }) => [value, ...earlier].map(sizeOf))) || 1
	);
</script>

<dl>
	{#each trails as { name, value, earlier, changed } (name)}
		<dt class="mono">{name}</dt>
		<dd class={{ changed }}>
			<div class="values">
				<b class="mono">{textOf(value)}</b>
				{#if earlier.length > 0}
					<span class="muted">wcześniej: {earlier.map(textOf).join(', ')}</span>
				{/if}
			</div>
			<div class="track">
				{#if earlier.length > 0}
					<i class="before" style:width="{(sizeOf(earlier[0]) / scale) * 100}%"></i>
				{/if}
				<i style:width="{(sizeOf(value) / scale) * 100}%"></i>
			</div>
		</dd>
	{/each}
</dl>

<style>
	dl {
		display: grid;
		grid-template-columns: fit-content(35%) minmax(0, 1fr);
		align-items: center;
		gap: 0.3rem 0.6rem;
	}
	dt,
	.muted {
		overflow: hidden;
		text-overflow: ellipsis;
	}
	dt {
		text-align: right;
	}
	dd {
		padding-left: 0.35rem;
		border-left: 2px solid var(--stroke);
	}
	.values {
		display: flex;
		align-items: baseline;
		gap: 0.7rem;
		overflow: hidden;
		line-height: 1.25;
		white-space: pre;
	}
	.muted {
		font-size: 0.85rem;
	}
	.track {
		position: relative;
		height: 0.7rem;
		margin-left: -0.35rem;
	}
	i {
		position: absolute;
		height: 100%;
		background: color-mix(in srgb, var(--stroke) 65%, var(--panel));
	}
	.before {
		background: color-mix(in srgb, var(--stroke) 20%, var(--panel));
	}
	.changed {
		border-color: var(--here);
	}
	.changed i:not(.before) {
		background: var(--here);
	}
</style>
