<script lang="ts">
	import LessonPage from '$lib/ui/shell/LessonPage.svelte';
</script>

<LessonPage />
