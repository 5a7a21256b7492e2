<script lang="ts">
	import { counted } from '$lib/tracer/polish';
	import { offsetShowing } from '../common/follow';
	import type { Session } from '../session/session.svelte';
	import type { Calls } from './calls';
	import { callForest, place } from './tree';

	interface Props {
		session: Session;
		calls: Calls;
		/** The journal's length at the moment on show. */
		end: number;
		/** Pixels in a rem. */
		rem: number;
	}

	const { session, calls, end, rem }: Props = $props();

	// In the drawing's own units, in which the text is 10 high.
	const [CHARACTER, LINE, GAP] = [6, 11, 8];
	const [SMALLEST_TEXT, LARGEST_TEXT] = [0.72, 1];

	let scroller: HTMLElement;
	let [roomAcross, roomDown] = $state([0, 0]);

	const tree = $derived(place(callForest(calls, end)));
	const pitch = $derived((tree.placed.some(({ node }) => node.note) ? 2 : 1) * LINE + 2 + GAP);
	const width = $derived(tree.width * CHARACTER);
	const height = $derived(
		(Math.max(...tree.placed.map(({ level }) => level)) + 1) * pitch - GAP + 2
	);
	const scale = $derived(
		Math.max(
			(SMALLEST_TEXT * rem) / 10,
			Math.min((LARGEST_TEXT * rem) / 10, (roomAcross - 1) / width, (roomDown - 1) / height)
		)
	);
	const running = $derived(tree.placed.find(({ node }) => node.state === 'running'));
	const made = $derived(counted(calls.latestBefore(end), ['wywołanie', 'wywołania', 'wywołań']));

	$effect(() => {
		const { x, level } = running ?? tree.placed[0];
		scroller.scrollTo(
			offsetShowing(x * CHARACTER * scale, roomAcross, width * scale),
			offsetShowing((level + 0.4) * pitch * scale, roomDown, height * scale)
		);
	});
</script>

<div class="tree" bind:clientWidth={roomAcross} bind:clientHeight={roomDown}>
	<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
	<div class="scroller" tabindex="0" bind:this={scroller}>
		<svg
			role="img"
			aria-label="Drzewo wywołań: {made}{running ? `, trwa ${running.node.label}` : ''}"
			viewBox="0 0 {width} {height}"
			width={width * scale}
			height={height * scale}
		>
			{#each tree.placed as { node, x, level, width, parent }, at (at)}
				<!-- The slider and the stepping keys reach the same steps. -->
				<g
					role="presentation"
					class={[node.state, { gap: node.call === undefined }]}
					transform="translate({x * CHARACTER} {level * pitch + 1})"
					onclick={() =>
						node.call && session.now.tellsAhead && session.goTo(calls.stepOf(node.call))}
				>
					{#if parent}
						{const rise = $derived(GAP + (parent.node.note ? 0 : pitch - GAP - LINE - 2))}
						<path d="M0 0L{(parent.x - x) * CHARACTER} {-rise}" />
					{/if}
					<rect
						x={(-width * CHARACTER) / 2}
						width={width * CHARACTER}
						height={(node.note ? 2 : 1) * LINE + 2}
						rx="3"
					/>
					<text y={LINE - 1}>{node.label}</text>
					<text y={2 * LINE - 1} class="note">{node.note}</text>
				</g>
			{/each}
		</svg>
	</div>
</div>
<p class="muted">Dotąd: {made}</p>

<style>
	.tree {
		display: flex;
		flex: 1 1 0;
		min-height: 0;
	}
	svg {
		display: block;
		margin: 0 auto;
		font: 10px var(--mono);
		text-anchor: middle;
	}
	g:not(.gap) {
		cursor: pointer;
	}
	path,
	rect {
		fill: var(--sunken);
		stroke: var(--stroke);
		stroke-width: 0.7;
	}
	text {
		fill: var(--ink);
		white-space: pre;
	}
	.note {
		fill: var(--brand);
		font-weight: 700;
	}
	:is(.waiting, .running) :is(path, rect) {
		fill: var(--here-faint);
		stroke: var(--here);
		stroke-width: 1.1;
	}
	g.running rect {
		fill: var(--here-fill);
		stroke-width: 2;
	}
	.gap rect {
		fill: none;
		stroke-dasharray: 2 2;
	}
	p {
		font-size: 0.85rem;
		line-height: 1.1;
	}
</style>
