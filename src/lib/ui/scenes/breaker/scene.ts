import { isWatched } from '$lib/algorithms/lamacz/setup';
import type { Scene } from '../scenes';
import Breaker from './Breaker.svelte';
import Takeover from './Takeover.svelte';

export const scene: Scene = {
	picture: Breaker,
	weight: 64,
	asksOnce: true,
	settings: () => import('../../words/ListSettings.svelte'),
	takeover: ({ run }) => (isWatched(run) ? Takeover : undefined)
};
