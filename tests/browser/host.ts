import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** A plain static host with the app under `/szkola/krokodyl/`. `pages` adds or replaces files. */
export async function startHost(pages: Record<string, string> = {}) {
	const folder = '/szkola/krokodyl';
	const files = sirv('build', { dev: true });
	const server = createServer((request, response) => {
		const path = request.url!;
		if (path in pages) {
			const type = path.endsWith('.js') ? 'javascript' : 'html';
			return response
				.writeHead(200, { 'Content-Type': `text/${type}; charset=utf-8` })
				.end(pages[path]);
		}
		if (!path.startsWith(folder)) return response.writeHead(404).end();
		request.url = path.slice(folder.length);
		files(request, response);
	}).listen(0, '127.0.0.1');
	await once(server, 'listening');
	const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
	const stop = () => server.close().closeAllConnections();
	return { origin, address: `${origin}${folder}/`, stop };
}
