<script lang="ts">
	import Home from '$lib/ui/home/Home.svelte';
</script>

<Home />
