<script lang="ts">
	import Lazy from '../../common/Lazy.svelte';
	import type { Session } from '../../session/session.svelte';

	const { session }: { session: Session } = $props();
</script>

<Lazy load={() => import('./watch/Watch.svelte')} props={{ session }} />
