const LINE_COST = 30;

/** What it costs to start a line at each character: least between the loosest parts. */
function breakCosts(characters: string[]): number[] {
	let depth = 0;
	let quote = '';
	return characters.map((character, index) => {
		const before = characters.slice(Math.max(0, index - 3), index).join('');
		const after = characters.slice(index, index + 5).join('');
		let cost = 400;
		if (character === ' ') cost = 500;
		else if (quote) cost = before.endsWith(' ') ? 50 : cost;
		else if (/^(and|or|oraz|lub|∧|∨) /.test(after) && before.endsWith(' ')) cost = 0;
		else if (/(:=|←|<-|,) $/.test(before)) cost = 2;
		else if (/[=<>≠≤≥] $/.test(before)) cost = 8;
		else if (before.endsWith(' ')) cost = /^([^\p{L}\d_]{1,2}|div|mod) /u.test(after) ? 14 : 22;
		else if (/[^ (][(,]$/.test(before)) cost = 30;
		else if (/[[\-+*/=←]$/.test(before) && character !== '=') cost = 70;
		cost += Math.min(depth, 4) * 10;

		if (quote) quote = quote.includes(character) ? '' : quote;
		else if (`'"„“`.includes(character)) quote = character === "'" ? "'" : '"”“';
		else if ('(['.includes(character)) depth++;
		else if (')]'.includes(character)) depth--;
		return cost;
	});
}

/** Breaks code into even lines of about `columns` characters. A long name may stick out. */
export function wrap(text: string, columns: number): string[] {
	const characters = [...text];
	const end = characters.length;
	if (end <= columns) return [text];
	const costs = breakCosts(characters);
	// The cheapest way to set the text from each character on, and where its first line ends.
	const best = new Float64Array(end + 1).fill(Infinity, 0, end);
	const next = new Uint32Array(end);
	for (let from = end - 1; from >= 0; from--) {
		for (let to = from + 1; to <= Math.min(end, from + columns + 12); to++) {
			const slack = columns - (to - from) + (characters[to - 1] === ' ' ? 1 : 0);
			const unevenness = slack < 0 ? 4 * slack ** 2 : 25 * (slack / columns) ** 2;
			const cost = LINE_COST + unevenness + (to < end ? costs[to] : 0) + best[to];
			if (cost < best[from]) [best[from], next[from]] = [cost, to];
		}
	}
	const lines: string[] = [];
	for (let from = 0; from < end; from = next[from]) {
		lines.push(characters.slice(from, next[from]).join('').trimEnd());
	}
	return lines;
}
