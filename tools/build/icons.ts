import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const FRAME =
	'class="lucide" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

const markup = ([tag, attributes]: Shape): string =>
	`<${tag} ${Object.entries(attributes)
		.map(([name, value]) => `${name}="${value}"`)
		.join(' ')} />`;

/** Turns Lucide's icons into plain SVG that takes no props, so that a lesson loads no icon runtime. */
export function staticIcons(): Plugin {
	return {
		name: 'static-icons',
		enforce: 'pre',
		load(id) {
			if (!/@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/.test(id)) return null;
			const [data] = /(?<=__iconData = ).*(?=;)/.exec(readFileSync(id, 'utf8')) ?? [''];
			const { node }: { node: Shape[] } = JSON.parse(data);
			return `<svg ${FRAME}>${node.map(markup).join('')}</svg>`;
		}
	};
}
