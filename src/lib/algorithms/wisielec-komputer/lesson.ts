import type { InputRule, Lesson } from '../lesson';
import { asVariables, LIST_CHOICE, listOf } from '../words/choice';
import { asListed } from '../words/wordList';
import { wisielecKomputer as generator } from './generator';
import { COMMENTARY, RULES, SPECIFICATION, SYMBOLS } from './texts';
import listing from './wisielec-komputer.1.txt?raw';

/** Any other wrong entry is the listing's to deal with: it asks again. */
const guessRule: InputRule = {
	prompt: 'Podaj literę',
	hint: 'wpisz jedną wielką literę',
	accept: (typed) =>
		typed.trim() ? { text: asListed(typed.trim()) } : { refusal: 'Wpisz literę.' }
};

export const wisielecKomputer: Lesson = {
	id: 'wisielec-komputer',
	title: 'Wisielec z komputerem',
	rules: RULES,
	specification: SPECIFICATION,
	script: {
		listings: [listing],
		generator:
			({ zycia }) =>
			(run) =>
				generator(run, zycia),
		commentary: COMMENTARY,
		symbols: SYMBOLS
	},
	constants: [{ name: 'zycia', label: 'Liczba żyć', min: 1, max: 20 }],
	presets: [
		{ label: '8 żyć', constants: { zycia: 8 } },
		{ label: 'Ludzik z 7 kresek', constants: { zycia: 7 } }
	],
	choices: [LIST_CHOICE],
	supply: async (run) => asVariables(await listOf(run)),
	// The cell of `slownik` that was read would give the word away.
	secrets: { variables: ['slowo', 'slownik'] },
	inputs: { litera: guessRule }
};
