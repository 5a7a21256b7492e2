import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** Serves the files that are in the folder when it starts, and nothing else. */
export function appServer(folder: string): Server {
	const files = sirv(folder, {
		etag: true,
		gzip: true,
		setHeaders: (response, path) => {
			const hasHashInName = path.startsWith('/_app/immutable/');
			response.setHeader(
				'Cache-Control',
				hasHashInName ? 'public, max-age=31536000, immutable' : 'no-cache'
			);
			response.setHeader('X-Content-Type-Options', 'nosniff');
		}
	});
	return createServer((request, response) => {
		if (request.method !== 'GET' && request.method !== 'HEAD') {
			response.writeHead(405, { Allow: 'GET, HEAD' }).end();
		} else if (request.url?.startsWith('/%23')) {
			// A link whose `#` was percent-encoded on its way.
			response.writeHead(302, { Location: `/#${request.url.slice(4)}` }).end();
		} else {
			files(request, response, () => {
				response
					.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' })
					.end('Nie ma takiej strony.');
			});
		}
	});
}
