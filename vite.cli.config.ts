import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// The command is bundled with its libraries, so the installed package has no dependencies.
export default defineConfig({
	resolve: { alias: { $lib: resolve('src/lib') } },
	ssr: { noExternal: true },
	logLevel: 'warn',
	build: { ssr: 'src/cli/main.ts', outDir: 'dist', target: 'node20' }
});
