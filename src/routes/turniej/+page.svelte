<script lang="ts">
	import TournamentPage from '$lib/ui/tournament/TournamentPage.svelte';
</script>

<TournamentPage />
