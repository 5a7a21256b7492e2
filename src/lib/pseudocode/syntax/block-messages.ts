/** What the parser says about how lines are nested. */
import type { Range } from '../../tracer/range';
import type { Diagnostic } from '../diagnostic';
import { change, error, warning } from './wording';

export const lostIndentation = (range: Range): Diagnostic =>
	error(
		'brak-wciec',
		range,
		'W tym algorytmie nie ma wcięć, więc nie wiadomo, gdzie kończą się pętle i warunki. Wcięcia często giną przy kopiowaniu z PDF. Przesuń w prawo wiersze, które należą do bloku, albo zamknij bloki słowami „koniec jeżeli”, „koniec dla”.'
	);

export const emptyBlock = (range: Range): Diagnostic =>
	error(
		'pusty-blok',
		range,
		'Ten blok nie ma żadnej instrukcji. Wpisz ją niżej, z większym wcięciem niż ten wiersz.'
	);

export const elseWithoutIf = (range: Range): Diagnostic =>
	error(
		'inaczej-bez-jezeli',
		range,
		'To „w przeciwnym razie” nie ma swojego „jeżeli”. Oba wiersze muszą mieć takie samo wcięcie, a wiersze między nimi większe.'
	);

export const untilWithoutRepeat = (range: Range): Diagnostic =>
	error(
		'az-bez-powtarzaj',
		range,
		'To „aż” nie ma swojego „powtarzaj”. Pętla zaczyna się od „powtarzaj”, a kończy warunkiem, np. „aż n = 0”.'
	);

export const repeatWithoutTest = (range: Range): Diagnostic =>
	error(
		'powtarzaj-bez-az',
		range,
		'Ta pętla nie ma warunku. Pod jej treścią dopisz np. „aż n = 0” albo „dopóki n > 0”.'
	);

export const strayCloser = (range: Range): Diagnostic =>
	error(
		'zbedny-koniec',
		range,
		'Ten „koniec” nie pasuje do żadnego otwartego bloku. Sprawdź wcięcia i kolejność: najpierw zamyka się blok otwarty najpóźniej.'
	);

export const outsideLoop = (range: Range): Diagnostic =>
	error(
		'poza-petla',
		range,
		'Ta instrukcja działa tylko wewnątrz pętli. Sprawdź wcięcie. Aby skończyć algorytm albo funkcję, napisz „zakończ”.'
	);

export const betweenLevels = (range: Range, line: number): Diagnostic =>
	warning(
		'niejasne-wciecie',
		range,
		`Wcięcie tego wiersza wypada dokładnie między dwoma poziomami. Przyjmuję, że należy on do bloku z wiersza ${line}.`
	);

export const continuesOneLiner = (range: Range, line: number): Diagnostic =>
	warning(
		'wciecie-po-instrukcji',
		range,
		`Ten wiersz jest wcięty, więc przyjmuję, że to dalszy ciąg bloku z wiersza ${line}. Jeśli nie, usuń wcięcie.`
	);

export const unalignedElse = (range: Range, line: number): Diagnostic =>
	warning(
		'niejasne-inaczej',
		range,
		`To „w przeciwnym razie” nie stoi równo z żadnym „jeżeli”. Przyjmuję, że dotyczy wiersza ${line}.`
	);

export const endOrStop = (range: Range): Diagnostic =>
	warning(
		'niejasny-koniec',
		range,
		'Ten „koniec” stoi wewnątrz bloku, więc przyjmuję, że znaczy „zakończ”. Jeśli ma tylko zamykać blok, wyrównaj go z początkiem bloku.',
		change(range, 'zakończ')
	);
