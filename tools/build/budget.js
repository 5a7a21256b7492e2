// Fails the build if any lesson needs too much JavaScript before its first step.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET = 120_000;
const OUTPUT = '.svelte-kit/output/client';

/** @typedef {Record<string, { file: string, name?: string, imports?: string[] }>} Manifest */

/** @type {(manifest: Manifest, roots: string[]) => number} */
const gzippedSize = (manifest, roots) => {
	const needed = new Set(roots);
	for (const key of needed) for (const other of manifest[key].imports ?? []) needed.add(other);
	return [...needed]
		.map((key) => gzipSync(readFileSync(`${OUTPUT}/${manifest[key].file}`)).length)
		.reduce((sum, size) => sum + size);
};

/**
 * By lesson, the modules that load on demand before its first step. A game's folder is the start of
 * its id; its scene is the one that scenes.ts gives it. A browser test weighs the real requests.
 * @type {(manifest: Manifest) => Map<string, string[]>}
 */
const lessonModules = (manifest) => {
	const keys = Object.keys(manifest);
	const scenes = readFileSync('src/lib/ui/scenes/scenes.ts', 'utf8');
	const prebuilt = keys.filter((key) => /virtual:prebuilt\/\w+\//.test(key));
	return new Map(
		prebuilt.map((key) => {
			const id = key.slice(key.lastIndexOf('/') + 1);
			const scene = new RegExp(`'${id}',\\s*\\(\\) => import\\('\\./([\\w/-]+)'`).exec(scenes)?.[1];
			const own = key.includes('/examples/')
				? new RegExp(`examples/(load|\\w+/${id})\\.ts$|prebuilt/examples$`)
				: new RegExp(`algorithms/(${id}|${id.split('-')[0]})/lesson\\.ts$`);
			const picture = scene ? `src/lib/ui/scenes/${scene}.ts` : 'src/lib/ui/pictures/scene.ts';
			// A scene that vite.config.ts packs into a group goes by its folder's name.
			const packed = keys.find((other) => scene?.startsWith(`${manifest[other].name}/`));
			return [
				id,
				[
					key,
					picture in manifest ? picture : (packed ?? picture),
					...keys.filter((other) => own.test(other))
				]
			];
		})
	);
};

export const checkBudget = () => {
	/** @type {Manifest} */
	const manifest = JSON.parse(readFileSync(`${OUTPUT}/.vite/manifest.json`, 'utf8'));
	const keys = Object.keys(manifest);
	const shell = keys.filter((key) =>
		/^(entry\/|nodes\/[01]$|LessonPage$)/.test(manifest[key].name ?? '')
	);
	const [[id, size]] = [...lessonModules(manifest)]
		.map(([id, own]) => /** @type {const} */ ([id, gzippedSize(manifest, [...shell, ...own])]))
		.sort(([, one], [, other]) => other - one);
	console.error(
		`The heaviest lesson, ${id}, loads ${size} of ${BUDGET} bytes of gzipped JavaScript.`
	);
	if (size > BUDGET) process.exit(1);
};
