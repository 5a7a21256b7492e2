import type { Launch } from '$lib/algorithms/launch';
import type { Language, Translation } from '$lib/translate/request';
import { translate } from '$lib/translate/translate';

export const FILE_ENDINGS: Record<Language, string> = { pascal: 'pas', python: 'py', cpp: 'cpp' };

/** Undefined while the listing is empty, or it or its data have an error. */
export function translationOf(launch: Launch, language: Language): Translation | undefined {
	const { algorithm, program, dialect, data, call, lesson, source } = launch;
	if (!algorithm || !source.trim()) return undefined;

	return translate({ program, dialect, data, call, inputRules: lesson?.inputs }, language);
}
