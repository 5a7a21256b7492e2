/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
// Two copies of the app may share an origin, and with it the caches.
const CACHE_PREFIX = `krokodyl ${scope} `;
const CACHE = CACHE_PREFIX + version;
const PATIENCE_MS = 2000;

// It never skips waiting: an open lesson keeps its version's files until its last tab closes.
self.addEventListener('install', (event) => {
	const page = new Request(scope, { cache: 'reload' });
	event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([page, ...build, ...files])));
});

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
	const { request } = event;
	if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
	const path = request.url.slice(scope.length).split(/[?#]/)[0];
	event.respondWith(path === '' || path === 'index.html' ? newestPage(request) : file(request));
});

async function takeOver(): Promise<void> {
	const older = (await caches.keys()).filter(
		(name) => name.startsWith(CACHE_PREFIX) && name !== CACHE
	);
	await Promise.all(older.map((name) => caches.delete(name)));
	await self.clients.claim();
}

/** A reload brings an update, unless the network is down or slow. */
async function newestPage(request: Request): Promise<Response> {
	const kept = await caches.match(scope, { cacheName: CACHE, ignoreVary: true });
	if (!kept) return fetch(request);
	const fresh = fetch(request).then(
		(response) => (response.ok ? response : kept),
		() => kept
	);
	return Promise.race([
		fresh,
		new Promise<Response>((give) => setTimeout(give, PATIENCE_MS, kept))
	]);
}

/** Names hold a hash, so a waiting version's cache may serve a page that is already newer. */
async function file(request: Request): Promise<Response> {
	return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
