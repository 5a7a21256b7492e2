import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadWordList, parseWordList, WORD_LISTS } from '$lib/algorithms/words';

test.each([
	['pl', 1000, /^[A-ZĄĆĘŁŃÓŚŹŻ]{2,30}$/],
	['en', 500, /^[A-Z]{2,30}$/]
])('%s holds at least %i playable words, each in one topic', async (id, least, playable) => {
	const { words, alphabet, topics } = await loadWordList(id);
	expect(words.length).toBeGreaterThanOrEqual(least);
	expect(words.filter((word) => !playable.test(word))).toEqual([]);
	expect(topics.flatMap((topic) => topic.words)).toHaveLength(words.length);
	expect(parseWordList(words.join(' ')).list).toEqual({ words, alphabet });
});

test.each(WORD_LISTS)('the catalogue names the topics of $id', async (entry) => {
	const list = await entry.load();
	expect(list.revision).toBe(entry.revision);
	expect(list.topics.map(({ id, title }) => ({ id, title }))).toEqual(entry.topics);
	expect(entry.topics.map(({ id }) => id)).toContain('informatyka');
});

test.each([
	['pl', 1, '37e67899a72b'],
	['en', 1, '18d64f290e1c']
])('%s, revision %i, stays as it was released', async (id, revision, hash) => {
	const { topics } = await loadWordList(id, revision);
	const content = topics.map((topic) => `${topic.id} ${topic.words.join(' ')}`).join('\n');
	expect(createHash('sha256').update(content).digest('hex').slice(0, 12)).toBe(hash);
});

test('a revision from a newer version is refused', async () => {
	await expect(loadWordList('pl', 99)).rejects.toThrow('nowszej wersji');
});
