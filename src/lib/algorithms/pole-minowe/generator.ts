/** The minefield's main program. Each `yield` names the line of the listing that has just run. */
import type { Steps } from '../../tracer/protocol';
import type { Runtime } from '../../tracer/runtime';
import { byReference, declare, perform, read, resultOf, test, variables } from '../script';
import { Plansza, RuchGracza, SprawdzMiny, UstawPole } from './routines';
import type { Globals } from './variables';

export function* poleMinowe(run: Runtime, settings: Record<string, number>): Steps {
	const v = variables<Globals>(run);
	v.PM_MAX_Y = settings.PM_MAX_Y;
	yield 1;
	v.PM_MAX_X = settings.PM_MAX_X;
	yield 2;
	v.LICZBA_MIN = settings.LICZBA_MIN;
	yield 3;
	v.PUSTE = ' ';
	yield 4;
	v.GWIAZDKA = '*';
	yield 5;
	v.START = '-';
	yield 6;
	v.STOP = '+';
	yield 7;
	v.SLAD = '.';
	yield 8;
	v.pm = declare(run, [0, v.PM_MAX_Y], [0, v.PM_MAX_X]);
	yield 9;
	run.print('POLE MINOWE');
	yield 10;
	run.print('Dojdź strzałkami do prawego górnego rogu.');
	yield 11;

	do {
		yield* perform(13, run, UstawPole);
		run.clearScreen();
		yield 14;
		yield* perform(15, run, Plansza, false);
		v.px = 0;
		yield 16;
		v.py = v.PM_MAX_Y;
		yield 17;
		do {
			yield* perform(19, run, SprawdzMiny, v.px, v.py);
			v.koniec = yield* resultOf(20, run, RuchGracza, byReference(v, 'px'), byReference(v, 'py'));
			yield 20;
		} while (!(yield* test(21, v.koniec)));
		run.moveCursor(1, v.PM_MAX_Y + 5);
		yield 22;
		run.print('Jeszcze raz? (T/N)');
		yield 23;
		yield* read(24, v, 'odp');
	} while (!(yield* test(25, v.odp === 'N')));
}
