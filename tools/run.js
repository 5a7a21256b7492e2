// Runs a TypeScript file as the command is run: bundled by Vite, so that timings are the product's.
import { spawnSync } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import { build } from 'vite';

const [entry, ...args] = process.argv.slice(2);
const outDir = resolve('node_modules/.cache/krokodyl', entry.replace(/\W/g, '-'));

await build({
	configFile: false,
	logLevel: 'warn',
	publicDir: false,
	resolve: { alias: { $lib: resolve('src/lib') } },
	build: {
		ssr: entry,
		outDir,
		rolldownOptions: {
			output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' }
		}
	}
});

const bundle = join(outDir, basename(entry).replace(/\.ts$/, '.mjs'));
const { status } = spawnSync(process.execPath, ['--expose-gc', bundle, ...args], {
	stdio: 'inherit'
});
process.exit(status ?? 1);
