import type { Component } from 'svelte';
import type { Session } from '../session/session.svelte';

type View = Component<{ session: Session }>;

/** A lesson's picture. It is drawn from the trace alone, so an edited listing still plays. */
export interface Scene {
	picture: View;
	/** Its share of the column's height, out of 100. */
	weight: number;
	/** The game reads one input, so the answer field gives its room to the picture. */
	asksOnce?: boolean;
	isWide?(session: Session): boolean;
	/** More fields for the settings dialog. */
	settings?: () => Promise<{ default: View }>;
	/** Replaces the panels and the controls, for a run that has no lines to step. */
	takeover?(session: Session): View | undefined;
}

const SCENES = new Map<string | undefined, () => Promise<{ scene: Scene }>>([
	['wisielec', () => import('./hangman/scene')],
	['wisielec-slowo', () => import('./hangman/scene')],
	['wisielec-komputer', () => import('./computer/scene')],
	['pole-minowe', () => import('./minefield/scene')],
	['lamacz', () => import('./breaker/scene')],
	['zgadnij-liczbe', () => import('./guessing/scene')]
]);

/** A listing with no scene of its own gets pictures of its arrays and calls. */
export async function loadScene(lesson: string | undefined): Promise<Scene> {
	return (await (SCENES.get(lesson)?.() ?? import('../pictures/scene'))).scene;
}
