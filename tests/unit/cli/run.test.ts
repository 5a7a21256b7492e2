import { expect, test } from 'vitest';
import { krokodyl } from './command';

test('hangman waits for its next letter', () => {
	const { status, json } = krokodyl('run wisielec --input INFORMATYKA --input A --json');
	expect(status).toBe(0);
	expect(json()).toMatchObject({
		status: 'waiting',
		variables: { nadpisane: '"______A___A"', zycia: '10' },
		result: null,
		error: null
	});
});

test('a game is played from standard input, and a refused entry costs nothing', () => {
	const { stdout, stderr } = krokodyl('run wisielec', 'żółw\r\n7\nż\nó\nł\nw\n');
	expect(stderr).toContain('Znak „7” nie jest literą');
	expect(stdout).toContain('Pozostałe życia: 10');
	expect(stdout).toContain('Wygrana! Słowo to ŻÓŁW');
});

test('an input that the run never asks for is reported', () => {
	const { stderr, json } = krokodyl('run - --input 1 --input 2 --json', 'wczytaj n');
	expect(json()).toMatchObject({ status: 'finished', variables: { n: '1' } });
	expect(stderr).toBe('Pominięto --input 2: program nie czeka już na dane.\n');
});

test('a listing takes data, a call and a dialect', () => {
	const listing = 'funkcja f(k)\n  x ← A[k] / 2\n  zwróć x\n';
	const options = ['--set', 'A=[7, 9]', '--call', 'f(0)', '--base', '0', '--int-div', '--json'];
	expect(krokodyl(['run', '-', ...options], listing).json()).toMatchObject({
		status: 'finished',
		result: '3',
		variables: { A: '[7, 9]', k: '0', x: '3' },
		lineCounts: { 2: 1, 3: 1 },
		calls: { f: 1 }
	});
});

test('a diagnostic shows its line and a caret', () => {
	const { status, stderr } = krokodyl('run -', 'a ← 1\nwypisz a div b\n');
	expect(status).toBe(1);
	expect(stderr).toMatch(/^(.*)wypisz a div b\n.*\^/m);
	const [line, caret] = stderr.split('\n').filter((text) => /wypisz|\^/.test(text));
	expect(caret.indexOf('^')).toBe(line.lastIndexOf('b'));
});

test.each([
	['run szubienica', /Nie ma gry ani pliku „szubienica”.*wisielec/],
	['run wisielec --zycia 3', /opcj.*--zycia/i],
	['run wisielec --set zycia=21', /od 1 do 20/],
	['run pole-minowe --set PM_MAX_X=79', /od 1 do 78/],
	['run pole-minowe --set LICZBA_MIN=-1', /od 0 do 2000/],
	['run pole-minowe --seed abc', /Ziarno.*od 0 do/],
	['serve --port 70000', /od 0 do 65535/],
	['rnu', /rnu/]
])('%s is refused with the cause', (args, message) => {
	const { status, stderr } = krokodyl(args);
	expect(stderr).toMatch(message);
	expect(status).toBe(1);
});

test('a listing that is not UTF-8 is refused with how to save it', () => {
	const { status, stderr } = krokodyl('run -', Buffer.from('wypisz "\xbf\xf3\xb3w"', 'latin1'));
	expect(stderr).toMatch(/UTF-8.*Zapisz jako/);
	expect(status).toBe(1);
});

test('chart draws every routine, and text stays text', () => {
	const { stdout } = krokodyl('chart pole-minowe');
	for (const name of ['UstawPole', 'Plansza', 'SprawdzMiny', 'RuchGracza'])
		expect(stdout).toContain(`font-weight="700">${name}<`);
	expect(krokodyl('chart -', 'wypisz "</svg><script>"').stdout.match(/<\/svg>|<script/g)).toEqual([
		'</svg>'
	]);
});

test('a chart needs no board that can be crossed', () => {
	const { status, stdout, stderr } = krokodyl('chart pole-minowe --set LICZBA_MIN=2000');
	expect([status, stderr]).toEqual([0, '']);
	expect(stdout).toContain('2000');
});

test('--help names every command', () => {
	const { status, stdout } = krokodyl('--help');
	expect(status).toBe(0);
	expect(stdout).toMatch(/serve.*run.*chart/s);
	expect(stdout).toContain('tournament');
});
