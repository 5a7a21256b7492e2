<script lang="ts" generics="Source extends ListSource">
	import { WORD_LISTS } from '$lib/algorithms/words/catalogue';
	import { shippedIn, type ListSource } from '$lib/algorithms/words/choice';
	import { WORDS } from '$lib/algorithms/words/messages';
	import { ownList, withOwn, withShipped } from '$lib/algorithms/words/picking';
	import type { WordList } from '$lib/algorithms/words/wordList';
	import { counted } from '$lib/tracer/polish';
	import { keepList, keptList } from './kept';
	import OwnList from './OwnList.svelte';

	const { source, onchange }: { source: Source; onchange: (source: Source) => void } = $props();

	let restored = $state.raw(keptList());
	/** A list that came in a link stays on offer after another has been tried. */
	let visiting: WordList | undefined;

	const kept = $derived(restored?.ok ? restored.list : undefined);
	const isKeptInUse = $derived(
		source.words !== undefined && source.words === kept?.words.join(' ')
	);
	const brought = $derived.by(() => {
		if (source.words !== undefined && !isKeptInUse) visiting = ownList(source.words);
		return visiting;
	});
	const { entry, topic } = $derived(shippedIn(source));
	const chosen = $derived(source.words === undefined ? entry.id : isKeptInUse ? 'kept' : 'brought');

	function choose(value: string): void {
		const shipped = WORD_LISTS.find(({ id }) => id === value);
		const own = value === 'kept' ? kept : brought;
		if (shipped) onchange(withShipped(source, shipped));
		else if (own) onchange(withOwn(source, own));
	}

	function take(list: WordList): boolean {
		const isSaved = keepList(list);
		restored = keptList();
		onchange(withOwn(source, list));
		return isSaved;
	}

	function forget(): void {
		if (isKeptInUse) onchange(withShipped(source, entry, topic));
		keepList(undefined);
		restored = undefined;
	}
</script>

<div class="fields">
	<label class="field">
		Lista słów
		<select value={chosen} onchange={({ currentTarget }) => choose(currentTarget.value)}>
			{#each WORD_LISTS as { id, title } (id)}<option value={id}>{title}</option>{/each}
			{#if kept}<option value="kept">Własna: {counted(kept.words.length, WORDS)}</option>{/if}
			{#if brought}
				<option value="brought">Z tej lekcji: {counted(brought.words.length, WORDS)}</option>
			{/if}
		</select>
	</label>
	{#if source.words === undefined}
		<label class="field">
			Temat
			<select
				value={topic}
				onchange={({ currentTarget }) => onchange(withShipped(source, entry, currentTarget.value))}
			>
				<option value="">Wszystkie tematy</option>
				{#each entry.topics as { id, title } (id)}<option value={id}>{title}</option>{/each}
			</select>
		</label>
	{/if}
</div>
{#if restored && !restored.ok}<p class="problem">{restored.message}</p>{/if}
<OwnList ontake={take} onforget={restored && forget} />

<style>
	.fields {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
		gap: 0.5rem 0.8rem;
	}
</style>
