<script lang="ts">
	import { goto } from '$app/navigation';
	import { LinkProblem } from '$lib/tracer/link/problem';

	let picker: HTMLInputElement;
	let problem = $state<string>();

	async function open(): Promise<void> {
		const file = picker.files?.[0];
		if (!file) return;
		try {
			const { fragmentOfFile } = await import('../session/overflow');
			await goto(await fragmentOfFile(file));
		} catch (thrown) {
			problem = thrown instanceof LinkProblem ? thrown.message : 'Nie udało się odczytać pliku.';
			picker.value = '';
		}
	}
</script>

<section aria-labelledby="open-file">
	<h2 id="open-file">Masz zapisany plik?</h2>
	<p class="muted">
		Plik <code>.krokodyl</code> otwiera się na tym samym kroku, na którym go zapisano.
	</p>
	<button onclick={() => picker.click()}>Otwórz plik</button>
	<input bind:this={picker} type="file" hidden onchange={open} />
	{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</section>
