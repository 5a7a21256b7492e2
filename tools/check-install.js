// Installs the package outside the checkout, from a tarball and from git, and uses each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm } from './shell.js';

const scratch = mkdtempSync(join(tmpdir(), 'krokodyl-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** @type {(name: string, source: string) => Promise<void>} */
const check = async (name, source) => {
	const cwd = join(scratch, name);
	mkdirSync(cwd);
	writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
	npm(['install', '--no-audit', '--no-fund', source], { cwd });
	npm(['exec', '--no', '--', 'krokodyl', '--version'], { cwd });

	const command = join(cwd, 'node_modules/krokodyl/bin/krokodyl.js');
	const game = ['run', 'wisielec', '--input', 'INFORMATYKA', '--input', 'A', '--json'];
	const report = execFileSync(process.execPath, [command, ...game], { cwd, encoding: 'utf8' });
	assert.equal(JSON.parse(report).variables.nadpisane, '"______A___A"');

	const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { cwd });
	try {
		const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
		const address = /http:\S+/.exec(String(greeting))?.[0];
		const page = await (await fetch(new URL('.', address))).text();
		for (const path of [/_app\/[^"]+\.js/.exec(page)?.[0] ?? 'no-script', 'krokodyl.html'])
			assert.equal((await fetch(new URL(path, address), { method: 'HEAD' })).status, 200, path);
	} finally {
		server.kill();
	}
	console.log(`Installed from ${name}: it runs a game and serves the app.`);
};

npm(['pack', '--silent', '--pack-destination', scratch]);
await check('tarball', join(scratch, readdirSync(scratch)[0]));
await check('git', `git+${pathToFileURL('.').href}`);
