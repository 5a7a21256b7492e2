/** Small changes to a long text, which the journal keeps in place of the whole new text. */
import type { Frame } from './frame';
import { Entry } from './journal';

export type EditKind = typeof Entry.Append | typeof Entry.Prepend | typeof Entry.Character;

const CODE_POINTS = 0x110000;

/** What a `Character` entry keeps. */
export function characterEdit(offset: number, character: string): number {
	return offset * CODE_POINTS + (character.codePointAt(0) as number);
}

export function applyEdit(frame: Frame, slot: number, kind: EditKind, edit: string | number): void {
	const rope = frame.ropeAt(slot);
	if (typeof edit === 'string') rope.splice(kind === Entry.Append ? rope.length : 0, 0, edit);
	else rope.splice(Math.floor(edit / CODE_POINTS), 1, String.fromCodePoint(edit % CODE_POINTS));
	frame.slots[slot] = rope.text;
}
