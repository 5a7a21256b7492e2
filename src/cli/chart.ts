import { Option, type Command } from 'commander';
import type { Wording } from '../lib/flowchart/chart';
import { allCharts, chartsToSvg } from '../lib/flowchart/svg';
import { requireSound } from './diagnostics';
import { openTarget, repeatable, TARGET_HELP } from './target';

export function addChartCommand(program: Command): void {
	program
		.command('chart')
		.description('wypisuje schemat blokowy jako SVG')
		.argument('[gra-lub-plik]', TARGET_HELP)
		.option('--set <nazwa=wartość>', 'ustawienie gry, np. zycia=7', repeatable)
		.addOption(
			new Option('--wording <zapis>', 'zapis w blokach')
				.choices(['pascal', 'listing'])
				.default('pascal')
		)
		.action(async (name: string | undefined, options: { set?: string[]; wording: Wording }) => {
			const target = await openTarget(name, options);
			requireSound(target);
			console.log(chartsToSvg(allCharts(target.program, options.wording)));
		});
}
