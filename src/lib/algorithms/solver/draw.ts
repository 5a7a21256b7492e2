import { seededRandom } from '../../tracer/random';

/** `count` different words, or all if there are fewer. Links depend on this exact draw. */
export function drawSecrets(words: readonly string[], count: number, seed: number): string[] {
	const random = seededRandom(seed);
	const pool = [...words];
	const drawn = Math.min(count, pool.length);
	for (let place = 0; place < drawn; place++) {
		const other = place + random(pool.length - place);
		[pool[place], pool[other]] = [pool[other], pool[place]];
	}
	return pool.slice(0, drawn);
}
