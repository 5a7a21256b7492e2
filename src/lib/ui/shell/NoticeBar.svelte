<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();

	const SHOWN_MS = 10_000;
	const BRIEF_MS = 3000;

	// An undo stays in the menu, so its offer can go. A warning waits to be read.
	$effect(() => {
		const { action, isBrief } = session.notice ?? {};
		if (!action && !isBrief) return;
		const timer = setTimeout(() => (session.notice = undefined), isBrief ? BRIEF_MS : SHOWN_MS);
		return () => clearTimeout(timer);
	});
</script>

{#if session.notice}
	{const { text, action } = $derived(session.notice)}
	<div role="alert">
		<span>{text}</span>
		{#if action}<button onclick={action.run}>{action.label}</button>{/if}
		<button
			class="quiet icon"
			aria-label="Zamknij komunikat"
			onclick={() => (session.notice = undefined)}
		>
			<X />
		</button>
	</div>
{/if}

<style>
	div {
		position: absolute;
		z-index: 5;
		top: -2.3rem;
		left: 50%;
		display: flex;
		align-items: center;
		gap: 0.6rem;
		width: max-content;
		max-width: min(36rem, 100vw - 1rem);
		padding: 0.3rem 0.3rem 0.3rem 0.9rem;
		border: 1px solid var(--stroke);
		border-radius: 0.6rem;
		background: var(--panel);
		box-shadow: var(--shadow);
		translate: -50%;
	}
	/* Here the header has the mode switch in its middle. */
	@media (width >= 1024px) {
		div {
			top: -0.1rem;
			max-width: 50rem;
			padding-block: 0;
		}
		button {
			min-height: 1.7rem;
			margin-block: 0.1rem;
			padding-block: 0;
		}
	}
	button {
		flex: none;
	}
</style>
