/** The parser is a sixth of what a lesson may load, so the build parses the shipped listings. */
import type { Parser } from '../pseudocode/setup';
import type { Expression, Program, Statement } from '../pseudocode/tree';
import type { Run } from '../tracer/link/run';

export interface Preparsed {
	programs: Program[];
	/** The lesson's sample data and call, by their text. */
	expressions: [text: string, tree: Expression][];
}

/** Answers as the parser would for this run, or is undefined if the run holds any other text. */
export function preparsedParser(
	{ programs, expressions }: Preparsed,
	source: string,
	{ data, call }: Run
): Parser | undefined {
	const lines = source.replace(/\n$/, '').split('\n');
	const program = programs.map((shipped) => withLines(shipped, lines)).find(Boolean);
	const trees = new Map(expressions);
	const texts = [...data.map(([, text]) => text), ...(call ? [call] : [])];
	if (!program || !texts.every((text) => trees.has(text))) return undefined;
	return {
		parse: () => ({ program, diagnostics: [] }),
		parseExpression: (text) => ({ expression: trees.get(text), diagnostics: [] })
	};
}

/** Settings change the number in a line `name ← number`. Undefined if anything else differs. */
function withLines(program: Program, lines: string[]): Program | undefined {
	const expected = [...program.lines];
	const main = program.main.map((statement): Statement => {
		if (statement.kind !== 'assign' || statement.value.kind !== 'number') return statement;
		const { range } = statement.value;
		const shipped = expected[range.line - 1];
		const digits = lines.at(range.line - 1)?.slice(range.column - 1) ?? '';
		if (range.endColumn <= shipped.length || !/^\d{1,9}$/.test(digits)) return statement;
		expected[range.line - 1] = shipped.slice(0, range.column - 1) + digits;
		const endColumn = range.column + digits.length;
		return {
			...statement,
			range: { ...statement.range, endColumn },
			value: { kind: 'number', range: { ...range, endColumn }, value: Number(digits) }
		};
	});
	return expected.join('\n') === lines.join('\n') ? { ...program, lines, main } : undefined;
}
