import type { Lesson } from './lesson';

/** Each game loads on demand. Its id is in links and commands, so it never changes. */
const GAMES = new Map<string, () => Promise<Lesson>>([
	['wisielec', async () => (await import('./wisielec/lesson')).wisielec],
	['wisielec-slowo', async () => (await import('./wisielec/lesson')).wisielecSlowo],
	['pole-minowe', async () => (await import('./pole-minowe/lesson')).poleMinowe]
]);

export const GAME_IDS = [...GAMES.keys()];

export async function loadLesson(id: string): Promise<Lesson | undefined> {
	return GAMES.get(id)?.() ?? (await import('./examples/load')).loadExample(id);
}
