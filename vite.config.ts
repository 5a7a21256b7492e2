import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { prebuiltLessons } from './tools/prebuilt/plugin.ts';

const isOneFile = process.env.KROKODYL_ONE_FILE === '1';

export default defineConfig({
	plugins: [prebuiltLessons(), sveltekit()],
	define: { IS_ONE_FILE: isOneFile },
	build: {
		assetsInlineLimit: isOneFile ? Infinity : 0,
		// tools/build/budget.js holds the limit that matters.
		chunkSizeWarningLimit: Infinity,
		reportCompressedSize: false,
		rolldownOptions: { checks: { bundlerTimings: false, emptyImportMeta: false } }
	},
	test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 }
});
