<script lang="ts">
	import { onMount } from 'svelte';

	const canKeep = 'serviceWorker' in navigator;

	let isKept = $state(false);

	onMount(() => {
		if (canKeep && !IS_ONE_FILE) void navigator.serviceWorker.ready.then(() => (isKept = true));
	});
</script>

<section aria-labelledby="offline">
	<h2 id="offline">Bez internetu</h2>
	{#if IS_ONE_FILE}
		<p class="muted">Ten plik zawiera całego Krokodyla i nie potrzebuje sieci.</p>
	{:else}
		<p class="muted">
			{#if isKept}
				Ta przeglądarka otworzy już Krokodyla bez sieci. W jej menu możesz go też zainstalować.
			{:else if !canKeep}
				Pod tym adresem nie można zainstalować Krokodyla, bo wymaga to połączenia HTTPS.
			{/if}
			Cały program mieści się w jednym pliku, który działa także z pendrive’a.
		</p>
		<a class="button" href="krokodyl.html" download>Pobierz krokodyl.html</a>
	{/if}
</section>
