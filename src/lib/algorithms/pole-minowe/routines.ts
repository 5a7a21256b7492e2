/** The minefield's four routines, in the order of the listing. */
import { perform, read, routine, test } from '../script';
import type { Locals } from './variables';

export const UstawPole = routine<Locals>('UstawPole', [], function* (v, run) {
	for (v.i = 0; yield* test(28, v.i <= v.PM_MAX_Y); v.i++) {
		for (v.j = 0; yield* test(29, v.j <= v.PM_MAX_X); v.j++) {
			v.pm[v.i][v.j] = v.PUSTE;
			yield 30;
		}
	}
	for (v.i = 1; yield* test(31, v.i <= v.LICZBA_MIN); v.i++) {
		v.x = run.draw(v.PM_MAX_X + 1);
		yield 32;
		v.y = run.draw(v.PM_MAX_Y + 1);
		yield 33;
		v.pm[v.y][v.x] = v.GWIAZDKA;
		yield 34;
	}
	v.pm[v.PM_MAX_Y][0] = v.START;
	yield 35;
	v.pm[0][v.PM_MAX_X] = v.STOP;
	yield 36;
});

export const Plansza = routine<Locals>('Plansza', ['pokazMiny'], function* (v, run) {
	for (v.i = 0; yield* test(39, v.i <= v.PM_MAX_Y); v.i++) {
		run.moveCursor(2, v.i + 2);
		yield 40;
		for (v.j = 0; yield* test(41, v.j <= v.PM_MAX_X); v.j++) {
			if (yield* test(42, v.pm[v.i][v.j] === v.START)) {
				run.setBackground('żółty');
				yield 43;
			} else if (yield* test(44, v.pm[v.i][v.j] === v.STOP)) {
				run.setBackground('turkusowy');
				yield 45;
			} else if (yield* test(46, v.pm[v.i][v.j] === v.SLAD)) {
				run.setBackground('szary');
				yield 47;
			} else {
				run.setBackground('zielony');
				yield 49;
			}
			if (yield* test(50, v.pokazMiny && v.pm[v.i][v.j] === v.GWIAZDKA)) {
				run.writeOnScreen('*');
				yield 51;
			} else {
				run.writeOnScreen(' ');
				yield 53;
			}
		}
	}
	run.setBackground('czarny');
	yield 54;
});

export const SprawdzMiny = routine<Locals>('SprawdzMiny', ['x', 'y'], function* (v, run) {
	run.moveCursor(1, v.PM_MAX_Y + 3);
	yield 57;
	v.mina = false;
	yield 58;
	for (v.i = v.y - 1; yield* test(59, v.i <= v.y + 1); v.i++) {
		for (v.j = v.x - 1; yield* test(60, v.j <= v.x + 1); v.j++) {
			if (yield* test(61, 0 <= v.i && v.i <= v.PM_MAX_Y && 0 <= v.j && v.j <= v.PM_MAX_X)) {
				if (yield* test(62, v.pm[v.i][v.j] === v.GWIAZDKA)) {
					v.mina = true;
					yield 63;
				}
			}
		}
	}
	if (yield* test(64, v.mina)) {
		run.print('UWAGA! Mina w pobliżu.');
		yield 65;
	} else {
		run.print('Czysto. Obok brak min.');
		yield 67;
	}
});

export const RuchGracza = routine<Locals, boolean>('RuchGracza', ['x', 'y'], function* (v, run) {
	run.moveCursor(v.x + 2, v.y + 2);
	yield 70;
	run.setBackground('niebieski');
	yield 71;
	run.writeOnScreen('@');
	yield 72;
	yield* read(73, v, 'c', 'key');

	run.moveCursor(v.x + 2, v.y + 2);
	yield 74;
	if (yield* test(75, v.pm[v.y][v.x] === v.START)) {
		run.setBackground('żółty');
		yield 76;
	} else {
		run.setBackground('szary');
		yield 78;
	}
	run.writeOnScreen(' ');
	yield 79;
	run.setBackground('czarny');
	yield 80;

	if (yield* test(81, v.c === 'gora' && v.y > 0)) {
		v.y = v.y - 1;
		yield 82;
	} else if (yield* test(83, v.c === 'dol' && v.y < v.PM_MAX_Y)) {
		v.y = v.y + 1;
		yield 84;
	} else if (yield* test(85, v.c === 'lewo' && v.x > 0)) {
		v.x = v.x - 1;
		yield 86;
	} else if (yield* test(87, v.c === 'prawo' && v.x < v.PM_MAX_X)) {
		v.x = v.x + 1;
		yield 88;
	}

	if (yield* test(89, v.pm[v.y][v.x] === v.GWIAZDKA)) {
		run.moveCursor(1, v.PM_MAX_Y + 4);
		yield 90;
		run.print('BUM! To była mina.');
		yield 91;
		yield* perform(92, run, Plansza, true);
		run.moveCursor(v.x + 2, v.y + 2);
		yield 93;
		run.writeOnScreen('X');
		yield 94;
		yield 95;
		return true;
	}
	if (yield* test(96, v.pm[v.y][v.x] === v.STOP)) {
		run.moveCursor(1, v.PM_MAX_Y + 4);
		yield 97;
		run.print('Gratulacje! Jesteś u celu.');
		yield 98;
		yield* perform(99, run, Plansza, true);
		run.moveCursor(v.x + 2, v.y + 2);
		yield 100;
		run.writeOnScreen('@');
		yield 101;
		yield 102;
		return true;
	}
	if (yield* test(103, v.pm[v.y][v.x] !== v.START)) {
		v.pm[v.y][v.x] = v.SLAD;
		yield 104;
	}
	yield 105;
	return false;
});
