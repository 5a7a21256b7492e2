/** The few functions that a C++ program may need beside the listing's own. */
import { allNodes } from '../analysis/facts';
import { notes } from '../messages';
import type { Draft } from '../writing/draft';
import { coloursOf } from '../writing/expressions';

/** A helper's name, its headers, and its text for narrow strings. */
type Recipe = [name: string, headers: string[], write: (name: string, draft: Draft) => string];

const RECIPES = {
	div: [
		'podziel',
		[],
		(name) => `// div z pseudokodu: zaokrągla w dół także wynik ujemny.
long long ${name}(long long a, long long b) {
	return a % b != 0 && (a < 0) != (b < 0) ? a / b - 1 : a / b;
}`
	],
	mod: [
		'modulo',
		[],
		(name) => `// mod z pseudokodu: reszta ma znak dzielnika.
long long ${name}(long long a, long long b) {
	long long r = a % b;
	return r != 0 && (r < 0) != (b < 0) ? r + b : r;
}`
	],
	realMod: [
		'moduloRzeczywiste',
		['cmath'],
		(name) => `double ${name}(double a, double b) {
	double r = fmod(a, b);
	return r != 0 && (r < 0) != (b < 0) ? r + b : r;
}`
	],
	realDiv: [
		'podzielRzeczywiste',
		['cmath'],
		(name, draft): string => `long long ${name}(double a, double b) {
	return llround((a - ${helper(draft, 'realMod')}(a, b)) / b);
}`
	],
	power: [
		'potega',
		['stdexcept'],
		(name) => `long long ${name}(long long a, long long n) {
	if (n < 0) throw domain_error("Ujemny wykładnik");
	if (n == 0) return 1;
	long long polowa = ${name}(a, n / 2);
	return n % 2 == 0 ? polowa * polowa : polowa * polowa * a;
}`
	],
	realText: [
		'napisLiczby',
		['charconv', 'cmath', 'string'],
		(name) => `// Liczba ze wszystkimi cyframi, zapisana jak w pseudokodzie.
$string ${name}(double x) {
	if (x == 0) return $"0";
	bool zwykla = abs(x) >= 1e-6 && abs(x) < 1e21;
	char znaki[32];
	char* koniec = to_chars(znaki, znaki + 32, x, zwykla ? chars_format::fixed : chars_format::scientific).ptr;
	$string s(znaki, koniec);
	if (s.find($"e-0") != $string::npos) s.erase(s.size() - 2, 1);
	return s;
}`
	],
	readReal: [
		'wczytajLiczbe',
		['algorithm', 'string'],
		(name) => `// Przyjmuje i 0.5, i 0,5.
double ${name}() {
	$string s;
	$cin >> s;
	replace(s.begin(), s.end(), $',', $'.');
	return stod(s);
}`
	],
	setCharacter: [
		'ustawZnak',
		['string'],
		(name) => `// Znak zapisany tuż za końcem wydłuża tekst.
void ${name}($string& s, long long i, $char znak) {
	s.replace(i, 1, 1, znak);
}`
	],
	contains: [
		'zawiera',
		['algorithm', 'vector'],
		(name) => `template <typename T, typename X>
bool ${name}(const vector<T>& tablica, const X& x) {
	return find(tablica.begin(), tablica.end(), x) != tablica.end();
}`
	],
	min: [
		'najmniejszy',
		['algorithm', 'vector'],
		(name) => `template <typename T>
T ${name}(const vector<T>& tablica) {
	return *min_element(tablica.begin(), tablica.end());
}`
	],
	max: [
		'najwiekszy',
		['algorithm', 'vector'],
		(name) => `template <typename T>
T ${name}(const vector<T>& tablica) {
	return *max_element(tablica.begin(), tablica.end());
}`
	],
	size: [
		'rozmiar',
		[],
		(name) => `template <typename T>
long long ${name}(const map<long long, T>& tablica) {
	return tablica.empty() ? 0 : tablica.rbegin()->first - tablica.begin()->first + 1;
}`
	],
	cells: [
		'komorki',
		['vector'],
		(name) => `template <typename T>
vector<T> ${name}(const map<long long, T>& tablica) {
	vector<T> wartosci;
	for (const auto& komorka : tablica) wartosci.push_back(komorka.second);
	return wartosci;
}`
	],
	append: [
		'dopisz',
		[],
		(name, { facts }) => `template <typename T, typename X>
void ${name}(map<long long, T>& tablica, const X& x) {
	long long indeks = tablica.empty() ? ${facts.scopes.base} : tablica.rbegin()->first + 1;
	tablica[indeks] = x;
}`
	],
	key: [
		'wczytajKlawisz',
		['string', 'termios.h', 'unistd.h'],
		(name, draft) => {
			draft.notes.add(notes.terminal);
			return `// Czeka na strzałkę. Z pliku czyta słowo: gora, dol, lewo albo prawo.
$string ${name}() {
	$string strzalki[] = {$"gora", $"dol", $"prawo", $"lewo"};
	if (!isatty(0)) {
		$string slowo;
		getline($cin, slowo);
		return slowo;
	}
	termios zwykly;
	tcgetattr(0, &zwykly);
	termios bezEntera = zwykly;
	bezEntera.c_lflag &= ~(ICANON | ECHO);
	tcsetattr(0, TCSANOW, &bezEntera);
	int poprzedni = 0, znak = 0;
	while (poprzedni != '[' || znak < 'A' || znak > 'D') {
		poprzedni = znak;
		znak = $cin.get();
	}
	tcsetattr(0, TCSANOW, &zwykly);
	return strzalki[znak - 'A'];
}`;
		}
	],
	wyczyśćEkran: [
		'wyczyscEkran',
		[],
		(name) => String.raw`void ${name}() {
	$cout << $"\033[0m\033[2J\033[H";
}`
	],
	ustawKursor: [
		'ustawKursor',
		[],
		(name) => String.raw`void ${name}(int kolumna, int wiersz) {
	$cout << $"\033[" << wiersz << $";" << kolumna << $"H";
}`
	],
	ustawTło: [
		'ustawTlo',
		['string'],
		(name, { facts }) => {
			const choices = coloursOf(allNodes(facts)).map(
				([colour, code]) => String.raw`	if (kolor == $"${colour}") $cout << $"\033[${code}m";`
			);
			return `void ${name}($string kolor) {\n${choices.join('\n')}\n}`;
		}
	]
} satisfies Record<string, Recipe>;

/** `$` marks what has a wide form: `$string`, `$char`, `$cout`, `$"text"`. */
export function widened(code: string, { alphabet }: Draft): string {
	if (!alphabet.wide) return code.replaceAll('$', '');
	return code
		.replaceAll('$char', 'wchar_t')
		.replace(/\$(?=["'])/g, 'L')
		.replaceAll('$', 'w');
}

export function helper(draft: Draft, which: keyof typeof RECIPES): string {
	const [wish, headers, write]: Recipe = RECIPES[which];
	for (const header of headers) draft.imports.add(header);
	return draft.helper(wish, (name) => widened(write(name, draft), draft));
}

/** `cell` writes one cell, which it is given as an expression. */
export function listText(draft: Draft, type: string, cell: (value: string) => string): string {
	const dense = (name: string): string => `$string ${name}(const ${type}& tablica) {
	$string s;
	for (size_t i = 0; i < tablica.size(); i++) {
		if (i > 0) s += $", ";
		s += ${cell('tablica[i]')};
	}
	return $"[" + s + $"]";
}`;
	const sparse = (
		name: string
	): string => `// Komórki od pierwszej do ostatniej; znak ? oznacza pustą.
$string ${name}(const ${type}& tablica) {
	if (tablica.empty()) return $"[]";
	$string s;
	for (long long i = tablica.begin()->first; i <= tablica.rbegin()->first; i++) {
		if (!s.empty()) s += $", ";
		if (tablica.count(i) == 0) s += $"?";
		else s += ${cell('tablica.at(i)')};
	}
	return $"[" + s + $"]";
}`;
	return draft.helper(
		'napisTablicy',
		(name) => widened((type.startsWith('map') ? sparse : dense)(name), draft),
		type
	);
}
