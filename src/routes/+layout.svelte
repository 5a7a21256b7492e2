<script lang="ts">
	import { preferences } from '$lib/ui/settings/preferences.svelte';
	import '$lib/ui/styles/base.css';
	import '$lib/ui/styles/lines.css';
	import '$lib/ui/styles/theme.css';
	import type { Snippet } from 'svelte';

	const { children }: { children: Snippet } = $props();

	$effect.pre(() => {
		document.documentElement.dataset.theme = preferences.theme;
		document.documentElement.toggleAttribute('data-projector', preferences.projector);
	});
</script>

{@render children()}
