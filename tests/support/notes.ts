/** A test listing carries its setup in comments such as `// given: n = 5`. */

export const notes = (source: string, key: string) =>
	[...source.matchAll(new RegExp(`// ${key}: (.*)`, 'g'))].map((match) => match[1]);

export function optionsOf(source: string) {
	const options = notes(source, 'option');
	return {
		data: notes(source, 'given').map((note) => note.split(' = ') as [string, string]),
		call: notes(source, 'call')[0],
		base: options.includes('base 0') ? (0 as const) : (1 as const),
		intDiv: options.includes('int-div'),
		inputs: notes(source, 'input')
	};
}
