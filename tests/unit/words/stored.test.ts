import { expect, test } from 'vitest';
import { restoreWordList, storeWordList, wordListOf } from '$lib/algorithms/words';

const list = wordListOf(['ŻÓŁW', 'A', 'KOT']);
const VERSION_1 = 'krokodyl-slowa/1/3\nA KOT ŻÓŁW.';

test('a list is stored with its version, and version 1 opens', () => {
	expect(storeWordList(list)).toBe(VERSION_1);
	expect(restoreWordList(VERSION_1)).toEqual({ ok: true, list });
	expect(restoreWordList(`\ufeff${VERSION_1.replace('\n', '\r\n')}\r\n`).list).toEqual(list);
});

test('a list cut short anywhere is refused', () => {
	for (let length = 0; length < VERSION_1.length; length++) {
		expect(restoreWordList(VERSION_1.slice(0, length)).message).toContain('uszkodzona');
	}
});

test('a list from a newer version says so', () => {
	expect(restoreWordList(VERSION_1.replace('/1/', '/2/')).message).toContain('nowszej wersji');
});
