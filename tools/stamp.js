import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => string[]} */
export const filesUnder = (path) =>
	statSync(path).isDirectory()
		? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
		: [path];

/**
 * Does the work unless its stamp says that it was done for these very files.
 * @type {(stamp: string, sources: string[], work: () => void | Promise<void>) => Promise<void>}
 */
export const ifChanged = async (stamp, sources, work) => {
	const hash = createHash('sha256');
	for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
	const digest = hash.digest('hex');
	if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
	await work();
	writeFileSync(stamp, digest);
};
