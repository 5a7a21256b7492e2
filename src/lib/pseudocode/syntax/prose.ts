/** Names the cause when a line is not code: a gap, a jump, a slip, another language or prose. */
import type { Diagnostic } from '../diagnostic';
import { intended } from './calls';
import { span, type Cursor } from './cursor';
import * as say from './messages';
import type { Token } from './scanner';
import { JUMP } from './words';

const KEYWORDS =
	'jeżeli jeśli dopóki wypisz wyświetl wczytaj zwróć zakończ przerwij powtarzaj funkcja procedura zamień'.split(
		' '
	);
const ENGLISH = new Map(
	Object.entries({
		if: 'jeżeli',
		else: 'w przeciwnym razie',
		while: 'dopóki',
		for: 'dla',
		return: 'zwróć',
		print: 'wypisz',
		def: 'funkcja',
		break: 'przerwij'
	})
);
const LONGEST_STEP = 12;

/** A cause that explains any failure on its line better than the rule that failed. */
export function causeIn(tokens: Token[]): Diagnostic | undefined {
	for (const [at, { kind, key, range }] of tokens.entries()) {
		if (kind === 'gap') return say.gap(range);
		if (kind === 'unclosed') return say.unclosedText(tokens[at]);
		if (key === 'goto' || (JUMP.includes(key) && tokens[at + 1]?.key === 'do')) {
			return say.jump(span(range, tokens[tokens.length - 1].range));
		}
	}
	return undefined;
}

function spelt(tokens: Token[]): string {
	const spaced = (at: number): boolean => tokens[at - 1]?.range.endColumn < tokens[at].range.column;
	return tokens.map(({ text }, at) => (spaced(at) ? ` ${text}` : text)).join('');
}

/** `i++`, `s += x` or `zwiększ i o 1` as an assignment. */
function asAssignment(tokens: Token[]): string | undefined {
	const text = spelt(tokens);
	const short = /^([\p{L}\d_[\]]+) ?(?:(\+)\+|(-)-|([-+*/])= ?(.+))$/u.exec(text);
	const worded = /^z(wi[eę]ksz|mniejsz) (\S+) o (\d+|\p{L})$/iu.exec(text);
	if (worded)
		return `${worded[2]} ← ${worded[2]} ${/^w/i.test(worded[1]) ? '+' : '-'} ${worded[3]}`;
	if (!short) return undefined;
	const [, place, plus, minus, sign, amount = '1'] = short;
	const operand = /^[\p{L}\d_.[\]]+$/u.test(amount) ? amount : `(${amount})`;
	return `${place} ← ${place} ${plus ?? minus ?? sign} ${operand}`;
}

export function notAStatement(cursor: Cursor): Diagnostic {
	const first = cursor.peek();
	if (first.key === '…') return say.gap(first.range);
	if (first.kind === 'sign') cursor.unexpected();
	let length = 1;
	while (cursor.peek(length).kind !== 'end' && !cursor.sees([';'], length)) length++;
	const tokens = cursor.tokens.slice(cursor.position, cursor.position + length);
	if (tokens.at(-1)?.key === '.') tokens.pop();
	const range = span(first.range, tokens[tokens.length - 1].range);
	const assignment = tokens.length <= LONGEST_STEP && asAssignment(tokens);
	if (assignment) return say.shorthand(range, assignment);
	if (cursor.afterPlace() === '==') return say.comparisonAsStatement(range);
	const keyword = ENGLISH.get(first.key) ?? intended(first.text, KEYWORDS);
	return keyword && keyword !== first.text ? say.misspeltKeyword(first, keyword) : say.prose(range);
}
