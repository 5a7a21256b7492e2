/** Roots and roundings. Those of integers stay exact, where the real in between would not be. */
import { formatValue } from '../../tracer/format';
import { bytesOf } from '../../tracer/integers';
import type { Value } from '../../tracer/value';
import { asNumeric, calculate, isInteger, narrowed, type Numeric } from './arithmetic';
import type { Shared } from './context';
import { failures } from './failures';

export function rounded(value: Value, up: boolean): Numeric {
	if (isInteger(value)) return value;
	const real = asNumeric(value) as number;
	return narrowed(BigInt(up ? Math.ceil(real) : Math.floor(real)));
}

/** `⌊a / b⌋` or `⌈a / b⌉`. */
export function roundedQuotient(a: Value, b: Value, up: boolean, shared: Shared): Value {
	if (b === 0 || !isInteger(a) || !isInteger(b)) return rounded(calculate('/', a, b, shared), up);
	const quotient = calculate('div', a, b, shared);
	return up && calculate('mod', a, b, shared) ? calculate('+', quotient, 1, shared) : quotient;
}

/** `⌊√n⌋` or `⌈√n⌉`. */
export function roundedRoot(n: Value, up: boolean, shared: Shared): Numeric {
	if (!isInteger(n) || n < 2 ** 50) return rounded(squareRoot(n, shared), up);
	const root = integerRoot(BigInt(n), shared);
	return narrowed(up && root * root < n ? root + 1n : root);
}

export function squareRoot(value: Value, shared: Shared): Numeric {
	let root = Math.sqrt(Number(asNumeric(value)));
	if (typeof value === 'bigint' && value > 0) {
		const whole = integerRoot(value, shared);
		if (whole * whole === value) return narrowed(whole);
		if (root === Infinity) root = Number(whole);
	}
	if (!Number.isFinite(root)) throw failures.noNumber(`pierwiastek(${formatValue(value, 20)})`);
	return root;
}

/** The square root of a positive number, rounded down, by Newton's method from above. */
function integerRoot(value: bigint, { budget }: Shared): bigint {
	budget.spend(2000 + bytesOf(value) ** 2 / 4);
	let root = 1n << BigInt(value.toString(16).length * 2);
	for (let next; (next = (root + value / root) >> 1n) < root;) root = next;
	return root;
}
