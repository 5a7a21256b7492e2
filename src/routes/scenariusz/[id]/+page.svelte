<script lang="ts">
	import { page } from '$app/state';
	import PlanPage from '$lib/ui/tour/PlanPage.svelte';
</script>

<PlanPage id={page.params.id} />
