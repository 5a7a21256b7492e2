import { seededRandom } from '../../src/lib/tracer/random';
import { expect, type App } from './app';

export const gameOf = (app: App) => app.region('Gra');

/** The tournament has its fields on the page; a lesson has them in a dialog. */
export async function openSettings(app: App) {
	const isShown =
		app.page.url().includes('turniej') || (await app.page.getByRole('dialog').isVisible());
	if (!isShown) await app.button('Ustawienia').click();
}

export async function configure(app: App, values: Record<string, string>) {
	await openSettings(app);
	for (const [label, value] of Object.entries(values)) {
		const field = app.page
			.getByRole('dialog')
			.locator('label.field', { hasText: RegExp(`^\\s*${label}`) })
			.first();
		const select = field.locator('select');
		await field.waitFor();
		await ((await select.count())
			? select.selectOption(value)
			: field.locator('input').fill(value));
	}
	await app.button('Zastosuj i zacznij od nowa').click();
	await expect(app.page.getByRole('dialog')).toBeHidden();
}

export async function openOwnList(app: App) {
	await openSettings(app);
	const summary = app.page.getByText('Własna lista słów', { exact: true });
	await summary.waitFor();
	if (!(await app.button('Użyj wklejonych słów').isVisible())) await summary.click();
}

export async function pasteList(app: App, text: string) {
	await openOwnList(app);
	await app.page.getByLabel('Wklej słowa').fill(text);
	await app.button('Użyj wklejonych słów').click();
}

/** So many different words of five to nine letters, separated by spaces. */
export function inventedWords(count: number) {
	const random = seededRandom(1);
	const words = new Set<string>();
	while (words.size < count)
		words.add(Array.from({ length: 5 + random(5) }, () => 'aąeikłmnorstwż'[random(14)]).join(''));
	return [...words].join(' ');
}
