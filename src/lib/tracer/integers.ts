/** Each bound is a quarter longer than the last, up to the product of two of the longest integers. */
const BOUNDS = Array.from({ length: 32 }, (_, at) => {
	const bytes = Math.ceil(16 * 1.25 ** at);
	const above = 1n << BigInt(bytes * 8);
	return { bytes, above, below: -above };
});

/** The size of an integer, rounded up, for the budget. Comparing is quick where printing is not. */
export function bytesOf(value: bigint): number {
	for (const { bytes, above, below } of BOUNDS) if (value < above && value > below) return bytes;
	return value.toString(16).length >> 1;
}
