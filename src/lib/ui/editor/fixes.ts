import type { Fix } from '$lib/pseudocode/diagnostic';
import type { Session } from '../session/session.svelte';

/** Mends the listing and runs it again, up to the same step. */
export function applyFix(session: Session, { range, text }: Fix): void {
	const { lines } = session.launch.program;
	const line = lines[range.line - 1];
	if (line === undefined) return;
	const mended = line.slice(0, range.column - 1) + text + line.slice(range.endColumn - 1);
	const source = lines.with(range.line - 1, mended).join('\n');
	void session.rerun(
		{ ...session.run, source },
		{ step: session.step, notice: 'Poprawiono pseudokod.' }
	);
}
