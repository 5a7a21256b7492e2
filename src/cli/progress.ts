const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001b[2K';

export interface ProgressBar {
	update(done: number, total: number): void;
	clear(): void;
}

/** Draws on a terminal only, so that a pipe or a log gets just the results. */
export function progressBar(
	label: string,
	stream: Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'> = process.stderr
): ProgressBar {
	let shown = '';
	function show(line: string): void {
		if (!stream.isTTY || line === shown) return;
		shown = line;
		// A line that wrapped could not be drawn over.
		stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
	}
	return {
		update(done, total) {
			const share = total > 0 ? done / total : 1;
			const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
			show(`${label} ${bar} ${Math.floor(share * 100)}%`);
		},
		clear: () => show('')
	};
}
