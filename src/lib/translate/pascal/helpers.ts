/** The few routines on numbers, texts and the screen that a Pascal program may need. */
import { allNodes } from '../analysis/facts';
import { notes } from '../messages';
import type { Draft } from '../writing/draft';
import { coloursOf } from '../writing/expressions';

/** A helper's name, the units that it uses, and its text. `$string` is the program's type of text. */
type Recipe = [name: string, units: string[], write: (name: string, draft: Draft) => string];

const extreme =
	(sign: string) =>
	(name: string): string => `function ${name}(a, b: $string): $string;
begin
	if a ${sign} b then Result := a else Result := b;
end;`;

const RECIPES = {
	div: [
		'Podziel',
		[],
		(name) => `// div z pseudokodu: zaokrągla w dół także wynik ujemny.
function ${name}(a, b: int64): int64;
begin
	Result := a div b;
	if (a mod b <> 0) and ((a < 0) <> (b < 0)) then
		Result := Result - 1;
end;`
	],
	mod: [
		'Modulo',
		[],
		(name) => `// mod z pseudokodu: reszta ma znak dzielnika.
function ${name}(a, b: int64): int64;
begin
	Result := a mod b;
	if (Result <> 0) and ((a < 0) <> (b < 0)) then
		Result := Result + b;
end;`
	],
	realDiv: [
		'PodzielRzeczywiste',
		['Math'],
		(name) => `function ${name}(a, b: extended): int64;
begin
	Result := Floor64(a / b);
end;`
	],
	realMod: [
		'ModuloRzeczywiste',
		['Math'],
		(name) => `function ${name}(a, b: extended): double;
begin
	Result := a - b * Floor64(a / b);
end;`
	],
	power: [
		'Potega',
		[],
		(name) => `function ${name}(a: int64; n: QWord): int64;
begin
	if n = 0 then
		Exit(1);
	Result := Sqr(${name}(a, n div 2));
	if Odd(n) then
		Result := Result * a;
end;`
	],
	realText: [
		'NapisLiczby',
		['SysUtils'],
		(
			name
		) => `// Liczba zapisana jak w pseudokodzie: tyle cyfr, ile trzeba, by odczytać ją z powrotem.
function ${name}(x: double): string;
var
	s: string;
	cyfry, e, blad: integer;
	y: double;
begin
	if x = 0 then
		Exit('0');
	cyfry := 14;
	repeat
		cyfry := cyfry + 1;
		Str(extended(Abs(x)):cyfry + 8, s);
		Val(s, y, blad);
	until (y = Abs(x)) or (cyfry = 17);
	e := StrToInt(Copy(s, Pos('E', s) + 1, 5));
	s := s[2] + Copy(s, 4, cyfry - 1);
	s := s.TrimRight('0');
	if (e < -6) or (e > 20) then
	begin
		Insert('.', s, 2);
		s := s.TrimRight('.') + BoolToStr(e > 0, 'e+', 'e') + IntToStr(e);
	end
	else if e < 0 then
		s := '0.' + StringOfChar('0', -e - 1) + s
	else if Length(s) > e + 1 then
		Insert('.', s, e + 2)
	else
		s := s.PadRight(e + 1, '0');
	Result := BoolToStr(x < 0, '-', '') + s;
end;`
	],
	readReal: [
		'WczytajLiczbe',
		['SysUtils'],
		(name) => `// Przyjmuje i 0.5, i 0,5.
function ${name}: double;
var
	s: string;
begin
	readln(s);
	ReadStr(s.Replace(',', '.'), Result);
end;`
	],
	setCharacter: [
		'UstawZnak',
		[],
		(name) => `// Znak zapisany tuż za końcem wydłuża tekst.
procedure ${name}(var s: $string; i: int64; znak: $string);
begin
	s := Copy(s, 1, i - 1) + znak + Copy(s, i + 1, Length(s));
end;`
	],
	occurs: [
		'Wystepuje',
		[],
		(name) => `function ${name}(wzor, tekst: $string): boolean;
begin
	Result := (wzor = '') or (Pos(wzor, tekst) > 0);
end;`
	],
	min: ['Wczesniejszy', [], extreme('<')],
	max: ['Pozniejszy', [], extreme('>')],
	key: [
		'WczytajKlawisz',
		['termio'],
		(name, draft) => {
			draft.notes.add(notes.terminal);
			return `// Czeka na strzałkę. Z pliku czyta słowo: gora, dol, lewo albo prawo.
function ${name}: string;
const
	STRZALKI: array['A'..'D'] of string = ('gora', 'dol', 'prawo', 'lewo');
var
	zwykly, bezEntera: Termios;
	poprzedni, znak: char;
begin
	if IsATTY(Input) <> 1 then
	begin
		if Eof then Halt(1);
		readln(Result);
		Exit;
	end;
	Flush(Output);
	TCGetAttr(0, zwykly);
	bezEntera := zwykly;
	bezEntera.c_lflag := zwykly.c_lflag and not (ICANON or ECHO);
	TCSetAttr(0, TCSANOW, bezEntera);
	znak := ' ';
	repeat
		poprzedni := znak;
		read(znak);
	until (poprzedni = '[') and (znak in ['A'..'D']);
	TCSetAttr(0, TCSANOW, zwykly);
	Result := STRZALKI[znak];
end;`;
		}
	],
	wyczyśćEkran: [
		'WyczyscEkran',
		[],
		(name) => `procedure ${name};
begin
	write(#27'[0m'#27'[2J'#27'[H');
end;`
	],
	ustawKursor: [
		'UstawKursor',
		[],
		(name) => `procedure ${name}(kolumna, wiersz: integer);
begin
	write(#27'[', wiersz, ';', kolumna, 'H');
end;`
	],
	ustawTło: [
		'UstawTlo',
		[],
		(name, { facts }) => {
			const choices = coloursOf(allNodes(facts)).map(
				([colour, code]) => `\tif kolor = '${colour}' then write(#27'[${code}m');`
			);
			return `procedure ${name}(kolor: $string);\nbegin\n${choices.join('\n')}\nend;`;
		}
	]
} satisfies Record<string, Recipe>;

export function helper(draft: Draft, which: keyof typeof RECIPES): string {
	const [wish, units, write]: Recipe = RECIPES[which];
	for (const unit of units) draft.imports.add(unit);
	return draft.helper(wish, (name) =>
		write(name, draft).replaceAll('$string', draft.alphabet.wide ? 'UnicodeString' : 'string')
	);
}
