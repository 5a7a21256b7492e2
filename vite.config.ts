import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { prebuiltLessons } from './tools/prebuilt/plugin.ts';

export default defineConfig({
	plugins: [prebuiltLessons(), sveltekit()],
	test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 }
});
