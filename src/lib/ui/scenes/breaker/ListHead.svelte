<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Session } from '../../session/session.svelte';
	import TournamentLink from './TournamentLink.svelte';

	interface Props {
		session: Session;
		title: string;
		count: string;
		children?: Snippet;
	}

	const { session, title, count, children }: Props = $props();
</script>

<div class="head">
	<p><b>{title}:</b> {count}</p>
	{@render children?.()}
	<TournamentLink {session} />
</div>

<style>
	.head {
		display: flex;
		flex: none;
		align-items: center;
		gap: 0.7rem;
		min-height: 24px;
		padding: 0 0.55rem;
		font-size: var(--tool-size);
		white-space: nowrap;
	}
	.head p {
		margin-right: auto;
		overflow: hidden;
		text-overflow: ellipsis;
	}
</style>
