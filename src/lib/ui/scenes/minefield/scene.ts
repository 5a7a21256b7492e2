import type { Scene } from '../scenes';
import Minefield from './Minefield.svelte';

const WIDEST_IN_A_COLUMN = 23;

export const scene: Scene = {
	picture: Minefield,
	weight: 54,
	isWide: ({ launch }) => launch.constants.PM_MAX_X > WIDEST_IN_A_COLUMN
};
