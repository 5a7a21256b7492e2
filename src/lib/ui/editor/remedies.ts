/** Diagnostics inside the editor: their marks, and what one click can do about them. */
import type { Diagnostic } from '$lib/pseudocode/diagnostic';
import type { Range } from '$lib/tracer/range';
import { isolateHistory } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { repair } from './code/indenting';
import { offsetsOf } from './code/places';
import type { Editing } from './editing.svelte';

export function goToRange(editing: Editing, range: Range): void {
	const { from } = offsetsOf(editing.state.doc, range);
	editing.dispatch({ selection: { anchor: from }, scrollIntoView: true });
	editing.view?.focus();
}

export function remedyFor(
	editing: Editing,
	{ code, fix }: Diagnostic
): { label: string; apply: () => void } | undefined {
	if (!fix && code !== 'brak-wciec') return undefined;
	const apply = (): void => {
		// The range is one of the text as it last ran.
		if (editing.isAhead) return;
		if (fix) {
			const { from, to } = offsetsOf(editing.state.doc, fix.range);
			editing.dispatch({
				changes: { from, to, insert: fix.text },
				selection: { anchor: from + fix.text.length },
				annotations: isolateHistory.of('full'),
				scrollIntoView: true
			});
		} else editing.dispatch(repair(editing.state));
		editing.view?.focus();
		void editing.commit();
	};
	return { label: fix?.label ?? 'Zaproponuj wcięcia', apply };
}

export function markFindings(editing: Editing, findings: Diagnostic[]): void {
	const { state } = editing;
	const marks = findings
		.filter(({ range }) => range.line > 0)
		.map((finding) => {
			const { range, severity, message, code } = finding;
			const remedy = remedyFor(editing, finding);
			const actions = remedy && [{ name: remedy.label, apply: remedy.apply }];
			return { ...offsetsOf(state.doc, range), severity, message, source: code, actions };
		});
	editing.dispatch(setDiagnostics(state, marks));
}
