// Running programs without a POSIX shell, which schools' Windows computers lack.
import { spawnSync } from 'node:child_process';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Exits with the program's code if it fails.
 * @type {(program: string, args: string[], options?: Options) => void}
 */
export const run = (program, args, options = {}) => {
	const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
	if (error) console.error(error.message);
	if (status !== 0) process.exit(status ?? 1);
};

/**
 * The npm that started this script.
 * @type {(args: string[], options?: Options) => void}
 */
export const npm = (args, options) => {
	const script = process.env.npm_execpath;
	if (script) run(process.execPath, [script, ...args], options);
	else run('npm', args, { shell: process.platform === 'win32', ...options });
};
