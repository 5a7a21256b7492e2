import { analyse, type Facts } from './analysis/facts';
import { refusals, Untranslatable } from './messages';
import { nowhere } from './nodes';
import { toPython } from './python/program';
import type { Language, Translated, Translation, TranslationRequest } from './request';

export { LANGUAGES } from './request';
export type { Language, Translated, Translation, TranslationRequest };

const WRITERS: Partial<Record<Language, (facts: Facts) => Translated>> = { python: toPython };

/** A whole program that prints what the listing prints, or why there can be none. Never throws. */
export function translate(request: TranslationRequest, language: Language): Translation {
	try {
		const write = WRITERS[language];
		if (!write) throw refusals.fault(nowhere(), language);
		return write(analyse(request));
	} catch (thrown) {
		return { refusals: [asRefusal(thrown).diagnostic] };
	}
}

function asRefusal(thrown: unknown): Untranslatable {
	if (thrown instanceof Untranslatable) return thrown;
	return refusals.fault(nowhere(), String(thrown));
}
