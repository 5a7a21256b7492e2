import type { Colour } from '$lib/tracer/screen';

/** The text screen's backgrounds, each with an ink that reads on it. */
export const SCREEN_COLOURS: Record<Colour, { ground: string; ink: string }> = {
	czarny: { ground: '#111', ink: '#fff' },
	biały: { ground: '#fff', ink: '#111' },
	szary: { ground: '#b8bfba', ink: '#111' },
	czerwony: { ground: '#c0261d', ink: '#fff' },
	zielony: { ground: '#23794d', ink: '#fff' },
	niebieski: { ground: '#1558b0', ink: '#fff' },
	żółty: { ground: '#f5d94e', ink: '#111' },
	brązowy: { ground: '#7a4a1e', ink: '#fff' },
	fioletowy: { ground: '#6a2bb0', ink: '#fff' },
	turkusowy: { ground: '#52d6d0', ink: '#111' },
	pomarańczowy: { ground: '#f59b38', ink: '#111' },
	różowy: { ground: '#f7b1d0', ink: '#111' }
};
