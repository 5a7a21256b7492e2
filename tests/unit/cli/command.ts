import { spawnSync } from 'node:child_process';

export const COMMAND = 'bin/krokodyl.js';

/** Runs the built command. Whatever happens, it must not show a stack trace. */
export function krokodyl(args: string | string[], input: string | Buffer = '') {
	const words = typeof args === 'string' ? args.split(' ') : args;
	const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
		input,
		encoding: 'utf8',
		timeout: 60_000
	});
	if (/^\s+at |Nieoczekiwany/m.test(stderr)) throw new Error(stderr);
	return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
