/** The last three routines of each listing, which are all that tells the strategies apart. */
import type { Steps } from '../../tracer/protocol';
import { letter, routine, rozmiar, test, type Routine } from '../script';
import type { Locals } from './variables';

export interface Tactics {
	Najlepsza: Routine<string>;
	Punktuj: Routine<void>;
	Pasuje: Routine<boolean>;
}

export const wystapienia: Tactics = {
	Najlepsza: pickingBy((points, record) => points >= record),

	Punktuj: routine<Locals>('Punktuj', ['lista'], function* (v) {
		yield* clearPoints(v);
		for (v.k = 1; yield* test(61, v.k <= rozmiar(v.lista)); v.k++) {
			v.wyraz = v.lista[v.k];
			yield 62;
			for (v.i = 1; yield* test(63, v.i <= rozmiar(v.wyraz)); v.i++) {
				if (yield* test(64, !v.uzyte.includes(letter(v.wyraz, v.i)))) {
					v.punkty[kod(v.wyraz, v.i)]++;
					yield 65;
				}
			}
		}
	}),

	Pasuje: routine<Locals, boolean>('Pasuje', ['wyraz'], function* (v) {
		for (v.i = 1; yield* test(68, v.i <= rozmiar(v.wyraz)); v.i++) {
			if (
				yield* test(69, letter(v.wzorzec, v.i) === v.litera && letter(v.wyraz, v.i) !== v.litera)
			) {
				yield 70;
				return false;
			}
		}
		yield 71;
		return true;
	})
};

export const kandydaci: Tactics = {
	Najlepsza: pickingBy((points, record) => points > record),

	Punktuj: routine<Locals>('Punktuj', ['lista'], function* (v) {
		yield* clearPoints(v);
		for (v.k = 1; yield* test(61, v.k <= rozmiar(v.lista)); v.k++) {
			v.wyraz = v.lista[v.k];
			yield 62;
			v.pomin = v.uzyte;
			yield 63;
			for (v.i = 1; yield* test(64, v.i <= rozmiar(v.wyraz)); v.i++) {
				if (yield* test(65, !v.pomin.includes(letter(v.wyraz, v.i)))) {
					v.punkty[kod(v.wyraz, v.i)]++;
					yield 66;
					v.pomin = v.pomin + letter(v.wyraz, v.i);
					yield 67;
				}
			}
		}
	}),

	Pasuje: routine<Locals, boolean>('Pasuje', ['wyraz'], function* (v) {
		for (v.i = 1; yield* test(70, v.i <= rozmiar(v.wyraz)); v.i++) {
			if (
				yield* test(71, letter(v.wzorzec, v.i) === v.litera && letter(v.wyraz, v.i) !== v.litera)
			) {
				yield 72;
				return false;
			}
			if (
				yield* test(73, letter(v.wzorzec, v.i) !== v.litera && letter(v.wyraz, v.i) === v.litera)
			) {
				yield 74;
				return false;
			}
		}
		yield 75;
		return true;
	})
};

function pickingBy(beats: (points: number, record: number) => boolean): Routine<string> {
	return routine<Locals, string>('Najlepsza', [], function* (v) {
		v.rekord = -1;
		yield 50;
		v.lider = '';
		yield 51;
		for (v.j = 1; yield* test(52, v.j <= rozmiar(v.alfabet)); v.j++) {
			const points = v.punkty[kod(v.alfabet, v.j)];
			if (yield* test(53, !v.uzyte.includes(letter(v.alfabet, v.j)) && beats(points, v.rekord))) {
				v.rekord = points;
				yield 54;
				v.lider = letter(v.alfabet, v.j);
				yield 55;
			}
		}
		yield 56;
		return v.lider;
	});
}

function* clearPoints(v: Locals): Steps {
	for (v.j = 1; yield* test(59, v.j <= rozmiar(v.alfabet)); v.j++) {
		v.punkty[kod(v.alfabet, v.j)] = 0;
		yield 60;
	}
}

/** The listing's `kod(text[i])`. */
function kod(text: string, i: number): number {
	return letter(text, i).charCodeAt(0);
}
