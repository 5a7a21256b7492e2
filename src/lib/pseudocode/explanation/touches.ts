import type { Expression } from '../tree';
import { expressionsOf, isPlace, placesOf, splitPlace, subexpressions } from '../walk';
import type { Observation } from './rerun';

/** A cell or a character that a step read or wrote, under the name that its line uses. */
export interface Touch {
	name: string;
	keys: number[];
	written: boolean;
}

export function touchesOf(observations: Observation[]): Touch[] {
	return observations.flatMap(({ action: { statement }, values, changes }) => {
		const touch = (node: Expression, written: boolean): Touch[] => {
			if (node.kind !== 'index' || !isPlace(node)) return [];
			const { root, indices } = splitPlace(node);
			const keys = indices.map((index) => values.get(index));
			return keys.every((key) => typeof key === 'number')
				? [{ name: root.name, keys, written }]
				: [];
		};
		const places = placesOf(statement);
		const computed = [
			...expressionsOf(statement),
			...places.flatMap((place) => splitPlace(place).indices)
		];
		const read = computed
			.flatMap((node) => subexpressions(node))
			.filter((node) => values.has(node));
		return [
			...read.flatMap((node) => touch(node, false)),
			...(changes.length > 0 ? places : []).flatMap((place) => touch(place, true))
		];
	});
}
