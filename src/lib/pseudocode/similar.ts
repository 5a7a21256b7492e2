import { closest, distance } from 'fastest-levenshtein';

/** The variable that `name` is most likely a slip for, if any. */
export function similarName(name: string, known: string[]): string | undefined {
	const otherCase = known.find(
		(other) => other !== name && other.toLowerCase() === name.toLowerCase()
	);
	if (otherCase || known.length === 0 || name.length < 3 || name.length > 100) return otherCase;
	const nearest = closest(name, known);
	return nearest !== name && distance(name, nearest) <= (name.length < 6 ? 1 : 2)
		? nearest
		: undefined;
}
