<script lang="ts">
	import Copy from '@lucide/svelte/icons/copy';
	import Download from '@lucide/svelte/icons/download';
	import X from '@lucide/svelte/icons/x';
	import { copyText } from '../common/clipboard';
	import { download } from '../common/download';
	import Panel from '../common/Panel.svelte';
	import { LANGUAGE_NAMES } from '../listing/LanguageSwitch.svelte';
	import type { Session } from '../session/session.svelte';
	import TranslatedLines from './TranslatedLines.svelte';
	import { FILE_ENDINGS, translationOf } from './translation';

	const { session }: { session: Session } = $props();

	const language = $derived(session.view.translation ?? 'pascal');
	const translation = $derived(translationOf(session.launch, language));
	const code = $derived(translation && 'code' in translation ? translation.code : undefined);

	async function copy(text: string): Promise<void> {
		const isCopied = await copyText(text);
		session.notice = {
			text: isCopied
				? 'Skopiowano kod programu.'
				: 'Nie udało się skopiować. Pobierz kod jako plik.',
			isBrief: true
		};
	}

	function save(text: string): void {
		const name = (session.lesson?.id ?? 'algorytm').replaceAll('-', '_');
		download(`${name}.${FILE_ENDINGS[language]}`, text, 'text/plain');
	}
</script>

<Panel name="Kod programu" title={LANGUAGE_NAMES[language]}>
	{#snippet tools()}
		{#if code}
			<button class="quiet" onclick={() => copy(code)}><Copy />Kopiuj</button>
			<button class="quiet" onclick={() => save(code)}><Download />Pobierz</button>
		{/if}
		<button
			class="quiet"
			aria-label="Zamknij kod programu"
			title="Zamknij"
			onclick={() => session.look({ translation: undefined })}
		>
			<X />
		</button>
	{/snippet}
	{#if !translation}
		<p class="muted">Kod pojawi się, gdy pseudokod i dane nie będą miały błędów.</p>
	{:else if 'code' in translation}
		<TranslatedLines {session} {translation} {language} />
	{:else}
		<div class="scroller">
			<p>Tego algorytmu nie da się wiernie zapisać w języku {LANGUAGE_NAMES[language]}:</p>
			{#each translation.refusals as { range, message }, at (at)}
				<p
					class="problem"
					onpointerenter={() => (session.pointedLine = range.line)}
					onpointerleave={() => (session.pointedLine = undefined)}
				>
					{range.line ? `Wiersz ${range.line}: ` : ''}{message}
				</p>
			{/each}
		</div>
	{/if}
</Panel>

<style>
	p {
		margin: 0.3rem 0.65rem;
	}
</style>
