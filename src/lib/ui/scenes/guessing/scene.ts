import type { Scene } from '../scenes';
import Guessing from './Guessing.svelte';

export const scene: Scene = { picture: Guessing, weight: 49 };
