/** Changing a run's list, and reading an own one. A lesson on a shipped list opens without this. */
import { LinkProblem } from '../../tracer/link/problem';
import type { CatalogueEntry } from './catalogue';
import { LIST_CHOICE, type ListSource } from './choice';
import { parseWordList } from './parse';
import type { WordList } from './wordList';

export function titleOf({ settings, words }: ListSource): string {
	const { options } = LIST_CHOICE;
	if (words !== undefined) return 'Własna lista';
	return (options.find(({ value }) => value === settings.lista) ?? options[0]).label;
}

export function withShipped<Source extends ListSource>(
	source: Source,
	{ id, revision }: CatalogueEntry,
	topic = ''
): Source {
	const settings = { ...source.settings, lista: topic ? `${id}-${topic}` : id };
	return { ...source, settings, wordsRevision: revision, words: undefined };
}

/** Reading a long list takes a moment, and every new game asks for it again. */
let latestOwn: { text: string; list: WordList } | undefined;

export function withOwn<Source extends ListSource>(source: Source, list: WordList): Source {
	latestOwn = { text: list.words.join(' '), list };
	return { ...source, words: latestOwn.text };
}

export function ownList(text: string): WordList {
	if (latestOwn?.text !== text) {
		const parsed = parseWordList(text);
		if (!parsed.ok) throw new LinkProblem('damaged');
		latestOwn = { text, list: parsed.list };
	}
	return latestOwn.list;
}
