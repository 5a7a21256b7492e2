import type { Range } from '../../tracer/range';
import type { Diagnostic } from '../diagnostic';
import { change, quote, warning } from '../syntax/wording';

export const likelyTypo = (range: Range, name: string, likely: string): Diagnostic =>
	warning(
		'literowka',
		range,
		`Zmienna ${quote(name)} nigdzie nie dostaje wartości. Czy chodzi o ${quote(likely)}?`,
		change(range, likely)
	);

export const localCopy = (range: Range, name: string, routine: string): Diagnostic =>
	warning(
		'lokalna-kopia',
		range,
		`To przypisanie tworzy w funkcji ${quote(routine)} osobną zmienną ${quote(name)}, a ta z programu głównego się nie zmieni. Aby ją zmienić, przekaż ją jako parametr ${quote(`var ${name}`)} albo zwróć nową wartość.`
	);
