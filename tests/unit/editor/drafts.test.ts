import { afterEach, expect, test, vi } from 'vitest';
import { runListing } from '../../support/runListing';
import { listDrafts } from '../../../src/lib/ui/editor/drafts/store';
import golden from '../../golden/storage/drafts.1.json';

/** As in a browser, the keys are the storage's own enumerable properties. */
function store(records) {
	const storage = Object.create({ getItem: (key) => storage[key] ?? null });
	for (const [key, record] of Object.entries(records)) storage[key] = JSON.stringify(record);
	vi.stubGlobal('localStorage', storage);
}

afterEach(() => vi.unstubAllGlobals());

test('drafts of format 1 open with their data, call and switches', () => {
	store(golden);
	const [game, own] = listDrafts().drafts.map(({ draft }) => draft);
	expect(own.name).toBe('Połowa sumy');
	expect(runListing(own.run.source, own.run).result).toBe(4);
	expect(game.lesson).toBe('wisielec');
	expect(game.run.source).toContain('zycia ← 3');
});

test('a damaged draft, or one from a later version, is counted and hides no other', () => {
	const [known] = Object.values(golden);
	store({ ...golden, 'krokodyl.draft.a': { ...known, version: 2 }, 'krokodyl.draft.b': 'x' });
	expect(listDrafts()).toMatchObject({ drafts: { length: 2 }, unreadable: 2 });
});
