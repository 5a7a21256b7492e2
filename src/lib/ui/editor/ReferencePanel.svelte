<script lang="ts">
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();
</script>

<p class="muted">{session.lesson?.title ?? 'Własny algorytm'}: ta część nie jest jeszcze gotowa.</p>
