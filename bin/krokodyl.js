#!/usr/bin/env node
import { existsSync } from 'node:fs';

const command = new URL('../dist/main.js', import.meta.url);

if (existsSync(command)) {
	await import(command.href);
} else {
	console.error(
		'Krokodyl nie został zbudowany, zapewne z powodu instalacji z opcją --ignore-scripts.\n' +
			'Zainstaluj go bez tej opcji albo uruchom „npm run build” w katalogu ze źródłami.'
	);
	process.exitCode = 1;
}
