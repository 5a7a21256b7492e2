import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/lib/translate/translate';
import { krokodyl } from '../cli/command';
import { withCompiled } from './compilers';

const translated = (args: string[], listing = '') => krokodyl(['translate', ...args], listing);

test.each(LANGUAGES)('the options of run and --show reach the program in %s', async (language) => {
	const listing = 'funkcja f(n)\n\twczytaj x\n\tk ← n / 2\n\twypisz A[0] + x\n\tzwróć "ok"';
	const options = '--set A=[4,5] --call f(7) --base 0 --int-div --seed 3 --input 0,5';
	const { status, stdout } = translated(
		['-', '--to', language, ...options.split(' '), '--show', 'k', '--show', 'A'],
		listing
	);
	expect(status).toBe(0);
	const printed = await withCompiled(language, [stdout], ([program]) =>
		program({ inputs: ['0,5'], draws: [] })
	);
	expect(printed).toBe('4.5\n"ok"\n3\n[4, 5]\n');
});

test("a game's settings are written into its program", () => {
	expect(translated(['wisielec', '--to', 'python', '--set', 'zycia=3']).stdout).toContain(
		'zycia = 3\n'
	);
});

test.each([
	[['--to', 'cpp'], 'x ← 1\nx ← "a"', /2.*raz liczba, a raz tekst/s],
	[['--to', 'cpp'], 's ← 0\ndla i = 1, 2, ..., 200000\n\ts ← s + i ^ 3', /3.*64 bitach/s],
	[['--to', 'python', '--show', 'y'], 'x ← 1', /zmiennej y/],
	[['--to', 'pascal'], 'x ← (1', /nawias/],
	[['--to', 'java'], 'x ← 1', /python, cpp, pascal/],
	[[], 'x ← 1', /Podaj język/]
])('%j on %j prints no program', (args, listing, cause) => {
	const { status, stdout, stderr } = translated(['-', ...args], listing);
	expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
	expect(stderr).toMatch(cause);
});
