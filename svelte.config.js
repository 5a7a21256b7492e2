import adapter from '@sveltejs/adapter-static';

const isOneFile = process.env.KROKODYL_ONE_FILE === '1';

/** @type {import('@sveltejs/kit').Config} */
export default {
	compilerOptions: {
		runes: true,
		discloseVersion: false,
		cssHash: ({ hash, filename }) => `k${hash(filename)}`,
		// SvelteKit's own generated root is not ours to mend.
		warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
	},
	kit: {
		adapter: adapter({ pages: isOneFile ? 'build-single' : 'build' }),
		output: { bundleStrategy: isOneFile ? 'inline' : 'split' },
		router: { type: 'hash' },
		// The layout registers it, once the page has loaded what it needs.
		serviceWorker: { register: false }
	}
};
