import type { Scene } from '../scenes';
import Hangman from './Hangman.svelte';

export const scene: Scene = { picture: Hangman, weight: 49 };
