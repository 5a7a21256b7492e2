/** What a player may type in hangman. */
import { LETTERS } from '../../tracer/polish';
import type { InputRule } from '../lesson';

const SECRET_LENGTH = { min: 2, max: 30 };

function cleanEntry(typed: string): string {
	// Letter by letter, because "ß" would otherwise pass as "SS".
	const upper = (one: string): string =>
		one.toUpperCase().length > one.length ? one : one.toUpperCase();
	return [...typed.trim().normalize('NFC')].map(upper).join('');
}

const strangerIn = (text: string): string | undefined =>
	[...text].find((one) => !LETTERS.includes(one));

export const secretRule: InputRule = {
	prompt: 'Wpisz tajne słowo',
	hint: 'wpisz słowo wielkimi literami',
	accept: (typed) => {
		const text = cleanEntry(typed);
		const { min, max } = SECRET_LENGTH;
		// The message quotes nothing, since the whole class can read it.
		if (strangerIn(text))
			return { refusal: 'Słowo może zawierać tylko litery, bez spacji, cyfr i innych znaków.' };
		if (text.length < min || text.length > max)
			return { refusal: `Słowo musi mieć od ${min} do ${max} liter.` };
		return { text };
	},
	draw: async () => {
		const { loadWordList } = await import('../words/catalogue');
		const { words } = await loadWordList('pl');
		return words[Math.floor(Math.random() * words.length)];
	}
};

export function guessRule(prompt: string): InputRule {
	return {
		prompt,
		hint: 'pisz wielkimi literami',
		accept: (typed) => {
			const text = cleanEntry(typed);
			if (text === '') return { refusal: 'Wpisz literę.' };
			const stranger = strangerIn(text);
			if (!stranger) return { text };
			const what = /\s/.test(stranger) ? 'Spacja' : `Znak „${stranger}”`;
			return { refusal: `${what} nie jest literą, której używa się w tej grze.` };
		}
	};
}
