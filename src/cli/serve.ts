import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { Refusal } from './refusal';
import { appServer } from './server';

const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

// This file runs bundled, as dist/main.js.
const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../build', import.meta.url));

export function addServeCommand(program: Command): void {
	program
		.command('serve', { isDefault: true })
		.description('uruchamia aplikację i wypisuje jej adres (polecenie domyślne)')
		.option('--port <numer>', 'port; 0 wybiera dowolny wolny', String(DEFAULT_PORT))
		.option(
			'--host [adres]',
			'adres do nasłuchu; samo --host udostępnia aplikację w sieci szkolnej'
		)
		.action(async ({ port, host = LOOPBACK }: { port: string; host?: string | true }) => {
			if (!/^\d+$/.test(port) || Number(port) > 65535) {
				throw new Refusal('Port: podaj liczbę całkowitą od 0 do 65535.');
			}
			if (!existsSync(join(APP_FOLDER, 'index.html'))) {
				throw new Refusal('Aplikacja nie jest zbudowana. Uruchom: npm run build');
			}
			const server = appServer(APP_FOLDER);
			await listen(server, Number(port), host === true ? EVERY_ADDRESS : host);
			console.log(announcement(server.address() as AddressInfo));
		});
}

function listen(server: Server, port: number, host: string): Promise<void> {
	return new Promise((resolve, reject) => {
		server.once('error', ({ code }: NodeJS.ErrnoException) => {
			const otherPort = `Wybierz inny, np. --port ${port < 1024 || port === 65535 ? 8080 : port + 1}.`;
			if (code === 'EADDRINUSE') reject(new Refusal(`Port ${port} jest zajęty. ${otherPort}`));
			else if (code === 'EACCES')
				reject(new Refusal(`Brak uprawnień do portu ${port}. ${otherPort}`));
			else reject(new Refusal(`„${host}” nie jest adresem tego komputera.`));
		});
		server.listen(port, host, resolve);
	});
}

export function announcement(
	{ address, port }: AddressInfo,
	interfaces = networkInterfaces()
): string {
	const url = (host: string): string =>
		`http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
	const everywhere = address === EVERY_ADDRESS || address === '::';
	const lines = [`Krokodyl działa pod adresem ${url(everywhere ? LOOPBACK : address)}`];
	if (everywhere) {
		const outward = Object.values(interfaces)
			.flatMap((list) => list ?? [])
			.filter((one) => one.family === 'IPv4' && !one.internal);
		lines.push(...outward.map((one) => `Adres dla uczniów: ${url(one.address)}`));
		if (outward.length === 0) lines.push('Ten komputer nie jest połączony z żadną siecią.');
	} else if (address.startsWith('127.') || address === '::1') {
		lines.push('Widać go tylko na tym komputerze. Aby udostępnić go uczniom, dodaj opcję --host.');
	}
	return [...lines, 'Ctrl+C kończy pracę.'].join('\n');
}
