import { expect, type App } from './app';

export const SUM = `suma ← 0
dla i = 1, 2, ..., n wykonuj
    jeżeli A[i] > 0
        suma ← suma + A[i]
wypisz suma`;

/** The editor as a user handles it. */
export class Editor {
	constructor(readonly app: App) {}

	static async open(app: App) {
		return new Editor(await app.open('#/edytor'));
	}

	get code() {
		return this.app.page.getByRole('textbox', { name: 'Pseudokod' });
	}

	get panel() {
		return this.app.region('Edytor');
	}

	get problems() {
		return this.panel.getByRole('list', { name: 'Błędy i uwagi' }).getByRole('listitem');
	}

	field(name: string) {
		return this.app.page.getByRole('textbox', { name, exact: true });
	}

	async expectText(text: string) {
		const lines = () => this.code.locator('.cm-line').allTextContents();
		await expect.poll(async () => (await lines()).join('\n')).toBe(text);
	}

	/** Pastes over everything. The system's clipboard is left alone, as tests run side by side. */
	async paste(text: string) {
		await this.code.press('Control+a');
		await this.code.evaluate((element, text) => {
			const event = new Event('paste', { bubbles: true, cancelable: true });
			element.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
		}, text);
	}

	async fill(data: Record<string, string>) {
		for (const [name, value] of Object.entries(data)) await this.field(name).fill(value);
	}

	async run() {
		await this.app.button('Uruchom krok po kroku').click();
		await expect(this.app.region('Pseudokod')).toBeVisible();
	}

	async runToEnd() {
		await this.run();
		await this.app.button('Do końca').click();
	}

	async openFile(name: string, buffer: Buffer) {
		const file = { name, mimeType: 'text/plain', buffer };
		await this.panel.locator('input[type=file]').setInputFiles(file);
	}
}
