import type { Scene } from '../scenes/scenes';
import Pictures from './Pictures.svelte';

export const scene: Scene = { picture: Pictures, weight: 56 };
