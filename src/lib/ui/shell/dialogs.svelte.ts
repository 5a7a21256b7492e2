import type { Component } from 'svelte';
import type { Session } from '../session/session.svelte';

export type DialogProps = { session: Session; onclose: () => void };

/** Each loads when it is first opened. */
export const DIALOGS = {
	settings: () => import('../settings/SettingsDialog.svelte'),
	rules: () => import('../game/RulesDialog.svelte'),
	share: () => import('../share/ShareDialog.svelte'),
	keys: () => import('../controls/KeysDialog.svelte'),
	goTo: () => import('../controls/GoToDialog.svelte'),
	chartText: () => import('../chart/ChartTextDialog.svelte'),
	tour: () => import('../tour/TourDialog.svelte'),
	quiz: () => import('../quiz/QuizDialog.svelte'),
	worksheet: () => import('../worksheet/WorksheetDialog.svelte')
} satisfies Record<string, () => Promise<{ default: Component<DialogProps> }>>;

export const dialogs = $state<{ open: keyof typeof DIALOGS | undefined }>({ open: undefined });
