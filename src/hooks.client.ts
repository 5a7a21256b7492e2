import { tidyFragment } from '$lib/tracer/link/tidy';
import type { ClientInit, HandleClientError } from '@sveltejs/kit';

// The router has to see a link as it was before a mail program got to it.
export const init: ClientInit = () => {
	const tidy = tidyFragment(location.hash);
	if (tidy !== location.hash) History.prototype.replaceState.call(history, history.state, '', tidy);
};

// An unknown address has a page of its own, and is no fault to log.
export const handleError: HandleClientError = ({ error, status }) => {
	if (status !== 404) console.error(error);
};
