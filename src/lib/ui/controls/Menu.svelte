<script lang="ts">
	import Ellipsis from '@lucide/svelte/icons/ellipsis';
	import Lazy from '../common/Lazy.svelte';
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();
	const id = $props.id();
	const load = (): Promise<typeof import('./MenuItems.svelte')> => import('./MenuItems.svelte');

	let menu: HTMLElement;
	let isOpen = $state(false);
</script>

<button class="icon" aria-label="Więcej" title="Więcej" popovertarget={id}><Ellipsis /></button>
<div
	{id}
	popover="auto"
	bind:this={menu}
	onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
>
	{#if isOpen}<Lazy {load} props={{ session, close: () => menu.hidePopover() }} />{/if}
</div>

<style>
	div {
		inset: auto auto 3.3rem clamp(0.4rem, 100vw - 41rem, 12rem);
		max-width: calc(100vw - 0.8rem);
		max-height: calc(100dvh - 4rem);
		padding: 0.5rem;
		border: 1px solid var(--line);
		border-radius: 0.7rem;
		background: var(--panel);
		color: inherit;
		box-shadow: var(--shadow);
	}
</style>
