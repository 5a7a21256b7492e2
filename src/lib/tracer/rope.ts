/** A text shorter than this is cheaper to copy and to record whole than to edit. */
export const LONG_TEXT = 64;

const LEAF = 128;
const COPIED_PER_READ = 64;
const PAIR = /[\ud800-\udbff][\udc00-\udfff]/;

/**
 * A text that is read and edited by character, in logarithmic time. JavaScript joins strings
 * lazily, but copies a joined one whole when a character is read; a rope reads only its leaves.
 */
export class Rope {
	private halves: [Rope, Rope] | undefined;
	private reads = 0;

	constructor(
		public text: string,
		/** In characters, which are code points. */
		public length = countCharacters(text)
	) {}

	/** The character at an offset from 0 to `length` − 1. */
	at(offset: number): string {
		// Enough reads with no edit between them have paid for the copy.
		const isSettled = this.isNarrow && ++this.reads * COPIED_PER_READ > this.length;
		return isSettled ? this.text[offset] : this.leafAt(offset);
	}

	/** Puts `added` at an offset, in place of one character or of none. */
	splice(offset: number, removed: 0 | 1, added: string): void {
		this.reads = 0;
		if (this.text.length <= LEAF) {
			const [start, end] = [this.unitsBefore(offset), this.unitsBefore(offset + removed)];
			this.text = this.text.slice(0, start) + added + this.text.slice(end);
			this.length += countCharacters(added) - removed;
			this.halves = undefined;
			return;
		}
		const [left, right] = this.split();
		if (offset < left.length) left.splice(offset, removed, added);
		else right.splice(offset - left.length, removed, added);
		this.text = left.text + right.text;
		this.length = left.length + right.length;
	}

	private leafAt(offset: number): string {
		if (this.text.length <= LEAF) return this.isNarrow ? this.text[offset] : [...this.text][offset];
		const [left, right] = this.split();
		return offset < left.length ? left.leafAt(offset) : right.leafAt(offset - left.length);
	}

	private get isNarrow(): boolean {
		return this.length === this.text.length;
	}

	private unitsBefore(offset: number): number {
		return this.isNarrow ? offset : [...this.text].slice(0, offset).join('').length;
	}

	/** Lopsided halves are cut afresh. The edits that made them so have paid for the copy. */
	private split(): [Rope, Rope] {
		const { text, halves } = this;
		const isEven =
			halves && Math.min(halves[0].text.length, halves[1].text.length) > text.length / 4;
		if (isEven) return halves;
		let middle = text.length >> 1;
		if (PAIR.test(text.slice(middle - 1, middle + 1))) middle++;
		const left = new Rope(text.slice(0, middle), this.isNarrow ? middle : undefined);
		return (this.halves = [left, new Rope(text.slice(middle), this.length - left.length)]);
	}
}

function countCharacters(text: string): number {
	if (!PAIR.test(text)) return text.length;
	let count = 0;
	for (let at = 0; at < text.length; count++)
		at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
	return count;
}
