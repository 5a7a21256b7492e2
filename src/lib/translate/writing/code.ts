/** An expression as text, which knows when it needs brackets. */
export interface Code {
	text: string;
	binding: number;
}

export const Binding = {
	Choice: 0,
	Or: 1,
	And: 2,
	Not: 3,
	Compare: 4,
	Sum: 5,
	Product: 6,
	Sign: 7,
	Power: 8,
	Atom: 9
} as const;

export const atom = (text: string): Code => ({ text, binding: Binding.Atom });

export function within({ text, binding }: Code, least: number): string {
	return binding < least ? `(${text})` : text;
}

export function call(name: string, ...args: (Code | string)[]): Code {
	return atom(
		`${name}(${args.map((arg) => (typeof arg === 'string' ? arg : arg.text)).join(', ')})`
	);
}

/** Groups from the left. A minus after another sign gets brackets, as on paper. */
export function infix(left: Code, sign: string, right: Code, binding: number): Code {
	const negative = binding >= Binding.Sum && right.text.startsWith('-');
	const first = within(left, binding === Binding.Compare ? binding + 1 : binding);
	return {
		text: `${first} ${sign} ${negative ? `(${right.text})` : within(right, binding + 1)}`,
		binding
	};
}

export function prefix(sign: string, operand: Code): Code {
	return { text: sign + within(operand, Binding.Power), binding: Binding.Sign };
}

export const member = (owner: Code, suffix: string): Code =>
	atom(within(owner, Binding.Atom) + suffix);
