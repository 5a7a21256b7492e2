import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { listingColours } from './tools/colours.ts';

export default defineConfig({
	plugins: [listingColours(), sveltekit()],
	test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 }
});
