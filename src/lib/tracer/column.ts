const CHUNK_BITS = 13;
const CHUNK_SIZE = 1 << CHUNK_BITS;
const IN_CHUNK = CHUNK_SIZE - 1;

type Chunk = Int32Array | Float64Array;

/** An append-only list of numbers, in chunks so that growing neither copies nor doubles it. */
export class Column {
	length = 0;
	private readonly chunks: Chunk[] = [];
	private last: Chunk;

	constructor(private readonly Kind: new (length: number) => Chunk) {
		this.last = new Kind(0);
	}

	push(value: number): void {
		const offset = this.length++ & IN_CHUNK;
		if (offset === 0) this.chunks.push((this.last = new this.Kind(CHUNK_SIZE)));
		this.last[offset] = value;
	}

	at(index: number): number {
		return this.chunks[index >> CHUNK_BITS][index & IN_CHUNK];
	}
}
