import type { List } from '../script';

/** The main program's variables, which every routine can read. */
export interface Globals {
	PM_MAX_Y: number;
	PM_MAX_X: number;
	LICZBA_MIN: number;
	PUSTE: string;
	GWIAZDKA: string;
	START: string;
	STOP: string;
	SLAD: string;
	pm: List<List<string>>;
	px: number;
	py: number;
	koniec: boolean;
	odp: string;
}

export interface Locals extends Globals {
	i: number;
	j: number;
	x: number;
	y: number;
	pokazMiny: boolean;
	mina: boolean;
	c: string;
}
