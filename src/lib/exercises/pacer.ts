const SLICE_MS = 30;

/** Await its result between pieces of long work: now and then it gives way to the page. */
export function pacer(): () => Promise<void> {
	let since = performance.now();
	return async () => {
		if (performance.now() - since < SLICE_MS) return;
		await new Promise((resolve) => setTimeout(resolve));
		since = performance.now();
	};
}
