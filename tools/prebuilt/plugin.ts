import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

type Groups = Record<string, Record<string, unknown>>;

const PREFIX = 'virtual:prebuilt/';

/** `virtual:prebuilt/<group>` maps a lesson's id to its module, `virtual:prebuilt/<group>/<id>`. */
export function prebuiltLessons(): Plugin {
	let work: Promise<{ module: Groups }> | undefined;
	return {
		name: 'prebuilt-lessons',
		resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
		async load(id) {
			if (!id.startsWith(`\0${PREFIX}`)) return null;
			const [, group, lesson] = id.split('/');
			work ??= runnerImport<Groups>(resolve('tools/prebuilt/lessons.ts'), {
				resolve: { alias: { $lib: resolve('src/lib') } }
			});
			const lessons = (await work).module[group];
			if (lesson) return `export default ${JSON.stringify(lessons[lesson])};`;
			const entries = Object.keys(lessons).map(
				(name) => `['${name}', () => import('${PREFIX}${group}/${name}')]`
			);
			return `export default new Map([${entries.join(', ')}]);`;
		}
	};
}
