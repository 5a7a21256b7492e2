const CHUNK_BITS = 12;
const CHUNK_ROWS = 1 << CHUNK_BITS;
const IN_CHUNK = CHUNK_ROWS - 1;

interface Chunk {
	integers: Int32Array;
	reals: Float64Array;
}

/**
 * Rows of 32-bit integers that are only ever added to, in chunks so that growing neither copies
 * nor doubles them. In a row of even width, an even field and the next can hold one real instead.
 */
export class Table {
	length = 0;
	/** The chunk that holds the last row, seen both ways. */
	integers = new Int32Array(0);
	reals = new Float64Array(0);
	private readonly chunks: Chunk[] = [];

	constructor(private readonly width: number) {}

	/** Returns where the new row begins in `integers`, for the caller to fill in. */
	addRow(): number {
		const row = this.length++ & IN_CHUNK;
		if (row === 0) this.addChunk();
		return row * this.width;
	}

	integerAt(row: number, field: number): number {
		return this.chunks[row >> CHUNK_BITS].integers[(row & IN_CHUNK) * this.width + field];
	}

	realAt(row: number, field: number): number {
		return this.chunks[row >> CHUNK_BITS].reals[((row & IN_CHUNK) * this.width + field) >> 1];
	}

	/** Visits the rows from `from` up to `to` a chunk at a time, as places in its `integers`. */
	scan(from: number, to: number, visit: (chunk: Chunk, start: number, end: number) => void): void {
		for (let row = from; row < to; row = (row | IN_CHUNK) + 1) {
			const first = row & IN_CHUNK;
			const end = Math.min(CHUNK_ROWS, first + to - row);
			visit(this.chunks[row >> CHUNK_BITS], first * this.width, end * this.width);
		}
	}

	private addChunk(): void {
		this.integers = new Int32Array(CHUNK_ROWS * this.width);
		this.reals = new Float64Array(this.integers.buffer);
		this.chunks.push({ integers: this.integers, reals: this.reals });
	}
}
