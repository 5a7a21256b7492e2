<script lang="ts">
	import { parseWordFile, parseWordList, type ParsedWordList } from '$lib/algorithms/words/parse';
	import type { WordList } from '$lib/algorithms/words/wordList';

	interface Props {
		/** Returns false if the browser would not keep the list. */
		ontake: (list: WordList) => boolean;
		onforget: (() => void) | undefined;
	}

	const { ontake, onforget }: Props = $props();

	let pasted = $state('');
	let report = $state.raw<string[]>([]);
	let problem = $state<string>();
	let picker: HTMLInputElement;

	function use(parsed: ParsedWordList): void {
		if (!parsed.ok) return refuse(parsed.message);
		report = parsed.report;
		problem = ontake(parsed.list)
			? undefined
			: 'Pamięć przeglądarki jest pełna albo wyłączona. Lista działa, ale po zamknięciu strony trzeba będzie wczytać ją ponownie.';
	}

	function refuse(cause: string): void {
		report = [];
		problem = `${cause} Poprzednia lista zostaje bez zmian.`;
	}

	async function open(): Promise<void> {
		const file = picker.files?.[0];
		if (!file) return;
		await parseWordFile(file).then(use, () => refuse('Nie udało się odczytać pliku.'));
		// The same file may be opened again once it has been put right.
		picker.value = '';
	}

	function forget(): void {
		onforget?.();
		[report, problem] = [['Usunięto własną listę z tej przeglądarki.'], undefined];
	}
</script>

<details>
	<summary>Własna lista słów</summary>
	<div class="form">
		<label class="field">
			Wklej słowa oddzielone spacjami, przecinkami albo każde w osobnym wierszu
			<textarea rows="3" spellcheck="false" bind:value={pasted}></textarea>
		</label>
		<div class="row">
			<button type="button" onclick={() => use(parseWordList(pasted))}>Użyj wklejonych słów</button>
			<button type="button" onclick={() => picker.click()}>Otwórz plik ze słowami</button>
			{#if onforget}<button type="button" onclick={forget}>Usuń własną listę</button>{/if}
		</div>
		<input bind:this={picker} type="file" accept=".txt,.csv,.tsv,text/*" hidden onchange={open} />
		<div role="status">
			{#each report as line (line)}<p>{line}</p>{/each}
		</div>
		{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
	</div>
</details>

<style>
	summary {
		width: fit-content;
		padding: 0.15rem 0;
		font-weight: 550;
		cursor: pointer;
	}
	.form {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.5rem;
		padding-top: 0.3rem;
		overflow-wrap: anywhere;
	}
	textarea {
		resize: vertical;
	}
</style>
