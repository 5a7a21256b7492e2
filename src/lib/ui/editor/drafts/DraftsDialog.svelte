<script lang="ts">
	import Plus from '@lucide/svelte/icons/plus';
	import { counted } from '$lib/tracer/polish';
	import Dialog from '../../common/Dialog.svelte';
	import type { Editing } from '../editing.svelte';
	import DraftList from './DraftList.svelte';
	import { listDrafts, nameOf, removeDraft, writeDraft, type Filed } from './store';

	const { editing, onclose }: { editing: Editing; onclose: () => void } = $props();

	let removed = $state.raw<Filed[]>([]);
	let restoreFailed = $state(false);
	let shelf = $derived.by(() => {
		void editing.saving;
		return listDrafts();
	});

	function remove(filed: Filed): void {
		removeDraft(filed.id);
		if (filed.id === editing.saving?.id) editing.saving = undefined;
		[removed, shelf] = [[...removed, filed], listDrafts()];
	}

	function restore(filed: Filed): void {
		restoreFailed = !writeDraft(filed);
		if (!restoreFailed) [removed, shelf] = [removed.slice(0, -1), listDrafts()];
	}

	function rename(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
		event.preventDefault();
		editing.rename(String(new FormData(event.currentTarget).get('name')).trim());
	}
</script>

<svelte:window onstorage={() => (shelf = listDrafts())} />

<Dialog title="Szkice" {onclose}>
	{#if editing.isOwnWork}
		<form onsubmit={rename}>
			<label class="field">
				Nazwa tego szkicu
				<input name="name" maxlength="60" autocomplete="off" value={editing.session.view.title} />
			</label>
			<button class="primary">Zapisz nazwę</button>
		</form>
	{/if}
	{#if shelf.isOff || editing.saving?.failed || restoreFailed}
		<p class="problem" role="alert">
			Przeglądarka nie zapisuje szkiców: jej pamięć jest pełna albo wyłączona.
		</p>
	{/if}
	{#if shelf.drafts.length > 0}
		<DraftList drafts={shelf.drafts} current={editing.saving?.id} onremove={remove} />
	{:else if !shelf.isOff}
		<p>Nie ma jeszcze żadnego szkicu.</p>
	{/if}
	{#if removed.length > 0}
		{const last = $derived(removed[removed.length - 1])}
		<p class="row" role="status">
			Usunięto szkic „{nameOf(last.draft)}”.
			<button onclick={() => restore(last)}>Przywróć</button>
		</p>
	{/if}
	{#if shelf.unreadable > 0}
		<p class="problem">
			Nie można odczytać {counted(shelf.unreadable, ['szkicu', 'szkiców', 'szkiców'])}. Przyczyną
			jest nowsza wersja Krokodyla albo uszkodzenie. Nic nie zostało usunięte.
		</p>
	{/if}
	<p class="muted">
		Szkic zapisuje się sam, ale tylko w tej przeglądarce. Aby przenieść go na inny komputer, użyj
		przycisku „Udostępnij” albo „Zapisz”.
	</p>
	<a class="button" href="#/edytor"><Plus />Nowy szkic</a>
</Dialog>

<style>
	form {
		display: flex;
		align-items: end;
		gap: 0.5rem;
	}
	label {
		flex: 1;
		min-width: 0;
	}
	a {
		flex: none;
		align-self: start;
	}
</style>
