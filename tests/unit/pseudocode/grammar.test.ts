import { createHighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import { describe, expect, it } from 'vitest';
import { pseudocodeGrammar } from '../../../src/lib/pseudocode/grammar';

const highlighter = await createHighlighterCore({
	engine: createJavaScriptRegexEngine(),
	langs: [pseudocodeGrammar],
	themes: []
});

/** The stretches of a listing that have this scope. */
function coloured(source: string, scope: string) {
	const grammar = highlighter.getLanguage('pseudokod');
	let state: Parameters<typeof grammar.tokenizeLine>[1] = null;
	return source.split('\n').flatMap((line) => {
		const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
		state = ruleStack;
		return tokens
			.filter(({ scopes }) => scopes.at(-1)?.startsWith(scope))
			.map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex).trim());
	});
}

describe('the grammar', () => {
	it.each([
		['Jeżeli x to zwróć 1', ['Jeżeli', 'to', 'zwróć']],
		['DOPÓKI n wykonuj', ['DOPÓKI', 'wykonuj']],
		['w przeciwnym razie jesli w', ['w przeciwnym razie', 'jesli']],
		['dla i od do w dół do z z krokiem w', ['dla', 'od', 'w dół do', 'z krokiem']],
		['dla każdego z z w wykonuj\nz ← do', ['dla każdego', 'z', 'wykonuj']],
		['zamień z z w', ['zamień', 'z']],
		['wynik ← wynik + 1\nwypisz wynik\n  wynik n + 1', ['wynik']],
		['jeżeli n = 0 to wynik 1', ['jeżeli', 'to', 'wynik']],
		['koniec ← start + stop\nkoniec dla\nkoniec', ['koniec dla', 'koniec']],
		['przerwij pętlę\naż n > 7', ['przerwij pętlę', 'aż']],
		['A[1..n] – tablica\ntablica[1] ← dlaczego', ['tablica']]
	])('finds the keywords of %j', (source, keywords) => {
		expect(coloured(source, 'keyword.control')).toEqual(keywords);
	});

	it.each([
		['jeżeli i < w i iść > i', ['i']],
		['jeżeli A[i] i i', ['i']],
		['jeżeli x > 0 i ← i + 1', []],
		['mod ← mod mod 2 div (3)', ['mod', 'div']],
		['x ← nie a oraz b lub c', ['nie', 'oraz', 'lub']],
		['dla i = 1, 2, ..., n div 2 wykonuj', ['div']]
	])('finds the operator words of %j', (source, operators) => {
		expect(coloured(source, 'keyword.operator.word')).toEqual(operators);
	});

	it('colours values, routines and comments', () => {
		const source =
			'funkcja żółw(x)\n  max ← max(x1, 2.5) // jeżeli\n  wyświetl „a # to”, FAŁSZ, f(1)';
		expect(coloured(source, 'entity.name.function')).toEqual(['żółw', 'f']);
		expect(coloured(source, 'support.function')).toEqual(['max', 'wyświetl']);
		expect(coloured(source, 'constant.numeric')).toEqual(['2.5', '1']);
		expect(coloured(source, 'constant.language')).toEqual(['FAŁSZ']);
		expect(coloured(source, 'string')).toEqual(['„a # to”']);
		expect(coloured(source, 'comment')).toEqual(['// jeżeli']);
		expect(coloured('x ← wczytaj ciąg znaków', 'support.function')).toEqual([
			'wczytaj ciąg znaków'
		]);
	});
});
