import { analyse, type Facts } from './analysis/facts';
import { toCpp } from './cpp/program';
import { refusals, Untranslatable } from './messages';
import { nowhere } from './nodes';
import { toPascal } from './pascal/program';
import { toPython } from './python/program';
import type { Language, Translated, Translation, TranslationRequest } from './request';

export { LANGUAGES } from './request';
export type { Language, Translated, Translation, TranslationRequest };

const WRITERS: Record<Language, (facts: Facts) => Translated> = {
	python: toPython,
	cpp: toCpp,
	pascal: toPascal
};

/** A whole program that prints what the listing prints, or why there can be none. Never throws. */
export function translate(request: TranslationRequest, language: Language): Translation {
	try {
		return WRITERS[language](analyse(request));
	} catch (thrown) {
		return { refusals: [asRefusal(thrown).diagnostic] };
	}
}

function asRefusal(thrown: unknown): Untranslatable {
	if (thrown instanceof Untranslatable) return thrown;
	return refusals.fault(nowhere(), String(thrown));
}
