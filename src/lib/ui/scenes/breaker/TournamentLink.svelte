<script lang="ts">
	import type { Session } from '../../session/session.svelte';
	import { handOver } from '../../tournament/handover';

	const { session }: { session: Session } = $props();
</script>

<a href="#/turniej" onclick={() => handOver(session.run)}>Turniej</a>

<style>
	a {
		padding: 0.15rem 0;
		font-weight: 550;
	}
</style>
