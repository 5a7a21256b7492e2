/** An integer is a `number` while that is exact, and a `bigint` only beyond. */
export type Scalar = number | bigint | string | boolean;
export type Value = Scalar | ArrayValue;

/** An array with any lowest index. Two dimensions are an array of rows. */
export class ArrayValue {
	/** Its name in the journal, and the checkpoint since which a replay knows its cells. */
	id = -1;
	epoch = -1;
	/** 1 for a whole array, 2 for its rows, and so on. */
	dimension = 1;
	high: number;
	// The index of `cells[0]`. It runs ahead of `low`, so that growing downwards stays cheap.
	private origin: number;

	constructor(
		public low: number,
		private cells: (Value | undefined)[] = [],
		/** Declared with bounds, so it cannot grow. */
		readonly fixed = false
	) {
		this.origin = low;
		this.high = low + cells.length - 1;
	}

	static blank(low: number, length: number, fixed: boolean): ArrayValue {
		return new ArrayValue(low, unsetCells(length), fixed);
	}

	get length(): number {
		return this.high - this.low + 1;
	}

	get(index: number): Value | undefined {
		return index >= this.low && index <= this.high ? this.cells[index - this.origin] : undefined;
	}

	/** Algorithms write through `Runtime.setCell`, which records the write. */
	set(index: number, value: Value): void {
		if (index < this.low || index > this.high) this.growTo(index);
		this.cells[index - this.origin] = value;
	}

	/** The cells from the lowest index to the highest, as a new list. */
	values(): (Value | undefined)[] {
		return this.cells.slice(this.low - this.origin);
	}

	/** A copy whose rows are replaced by `copyRow`. */
	copy(copyRow: (row: ArrayValue) => ArrayValue): ArrayValue {
		const cells = this.values();
		for (let at = 0; at < cells.length; at++) {
			const cell = cells[at];
			if (typeof cell === 'object') cells[at] = copyRow(cell);
		}
		return new ArrayValue(this.low, cells, this.fixed);
	}

	private growTo(index: number): void {
		if (this.length === 0) {
			this.low = this.high = this.origin = index;
		} else if (index < this.origin) {
			const room = this.origin - index + this.length;
			this.cells = unsetCells(room).concat(this.cells);
			this.origin -= room;
		}
		this.low = Math.min(this.low, index);
		this.high = Math.max(this.high, index);
		while (this.cells.length <= this.high - this.origin) this.cells.push(undefined);
	}
}

function unsetCells(length: number): (Value | undefined)[] {
	return new Array<Value | undefined>(length).fill(undefined);
}
