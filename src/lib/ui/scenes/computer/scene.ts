import type { Scene } from '../scenes';
import Computer from './Computer.svelte';

export const scene: Scene = {
	picture: Computer,
	weight: 49,
	settings: () => import('../../words/ListSettings.svelte')
};
