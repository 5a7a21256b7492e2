/** How many of `length` ascending keys are at most `key`. */
export function countUpTo(length: number, keyAt: (index: number) => number, key: number): number {
	let [low, high] = [0, length];
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (keyAt(middle) <= key) low = middle + 1;
		else high = middle;
	}
	return low;
}
