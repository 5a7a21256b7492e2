import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesUnder } from '../stamp.js';

/**
 * Gzip alone: browsers ask for Brotli only over HTTPS, and a classroom server has none.
 * @type {(folder: string) => void}
 */
export const compress = (folder) => {
	for (const file of filesUnder(folder).filter((name) => /\.(html|js|css|svg)$/.test(name)))
		writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
};
