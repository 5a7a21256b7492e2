/** What both listings share. Each `yield` names the line that has just run. */
import type { Steps } from '../../tracer/protocol';
import type { Runtime } from '../../tracer/runtime';
import {
	dopisz,
	letter,
	perform,
	resultOf,
	read,
	routine,
	rozmiar,
	test,
	variables,
	withLetter
} from '../script';
import type { List, Routine } from '../script';
import type { Tactics } from './tactics';
import type { Globals, Locals } from './variables';

export function* lamacz(run: Runtime, lives: number, tactics: Tactics): Steps {
	const { Najlepsza, Punktuj, Pasuje } = tactics;
	const Zawez = narrowingBy(Pasuje);
	const v = variables<Globals>(run);
	v.zycia = lives;
	yield 1;
	yield* read(2, v, 'slowo');
	v.wzorzec = '';
	yield 3;
	for (v.i = 1; yield* test(4, v.i <= rozmiar(v.slowo)); v.i++) {
		v.wzorzec = v.wzorzec + '_';
		yield 5;
	}
	v.kandydaci = yield* resultOf(6, run, TejDlugosci, rozmiar(v.wzorzec));
	yield 6;
	v.uzyte = '';
	yield 7;
	v.punkty = [];
	yield 8;
	v.czyZapasowe = false;
	yield 9;

	while (
		yield* test(10, v.zycia > 0 && v.wzorzec.includes('_') && rozmiar(v.uzyte) < rozmiar(v.alfabet))
	) {
		if (yield* test(11, rozmiar(v.kandydaci) > 0)) {
			yield* perform(12, run, Punktuj, v.kandydaci);
		} else if (yield* test(13, v.czyZapasowe === false)) {
			yield* perform(14, run, Punktuj, v.slownik);
			v.czyZapasowe = true;
			yield 15;
		}
		v.litera = yield* resultOf(16, run, Najlepsza);
		yield 16;
		v.uzyte = v.uzyte + v.litera;
		yield 17;
		v.wzorzec = yield* resultOf(18, run, Odpowiedz, v.litera);
		yield 18;
		if (yield* test(19, !v.wzorzec.includes(v.litera))) {
			v.zycia = v.zycia - 1;
			yield 20;
		}
		v.kandydaci = yield* resultOf(21, run, Zawez, v.kandydaci);
		yield 21;
		run.print(`${v.litera} ${v.wzorzec} życia: ${v.zycia}`);
		yield 22;
	}

	if (yield* test(23, v.wzorzec.includes('_'))) {
		run.print(`Komputer przegrał. Słowo to ${v.slowo}`);
		yield 24;
	} else {
		run.print(`Komputer wygrał! Słowo to ${v.slowo}`);
		yield 26;
	}
}

const TejDlugosci = routine<Locals, List<string>>('TejDlugosci', ['n'], function* (v) {
	v.wybrane = [];
	yield 29;
	for (v.k = 1; yield* test(30, v.k <= rozmiar(v.slownik)); v.k++) {
		if (yield* test(31, rozmiar(v.slownik[v.k]) === v.n)) {
			dopisz(v.wybrane, v.slownik[v.k]);
			yield 32;
		}
	}
	yield 33;
	return v.wybrane;
});

const Odpowiedz = routine<Locals, string>('Odpowiedz', ['litera'], function* (v) {
	v.nowy = v.wzorzec;
	yield 36;
	for (v.i = 1; yield* test(37, v.i <= rozmiar(v.slowo)); v.i++) {
		if (yield* test(38, letter(v.slowo, v.i) === v.litera)) {
			v.nowy = withLetter(v.nowy, v.i, v.litera);
			yield 39;
		}
	}
	yield 40;
	return v.nowy;
});

function narrowingBy(Pasuje: Routine<boolean>): Routine<List<string>> {
	return routine<Locals, List<string>>('Zawez', ['lista'], function* (v, run) {
		v.wybrane = [];
		yield 43;
		for (v.k = 1; yield* test(44, v.k <= rozmiar(v.lista)); v.k++) {
			if (yield* test(45, yield* resultOf(45, run, Pasuje, v.lista[v.k]))) {
				dopisz(v.wybrane, v.lista[v.k]);
				yield 46;
			}
		}
		yield 47;
		return v.wybrane;
	});
}
