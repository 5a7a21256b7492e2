import { seek } from '$lib/tracer/navigation';
import type { Session } from './session.svelte';

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, Infinity];

/** Autoplay. It stops at a breakpoint, at the end and, in Gra, at each input. */
export class Player {
	playing = $state(false);
	private speeds = $state<{ lesson?: number; game?: number }>({});
	private frame = 0;

	constructor(private readonly session: Session) {}

	get speed(): number {
		// A lesson is followed line by line; a game should not keep its player waiting.
		const opening = this.kind === 'game' ? (this.session.lesson?.gameSpeed ?? 100) : 2;
		return this.speeds[this.kind] ?? opening;
	}

	set speed(speed: number) {
		this.speeds[this.kind] = speed;
	}

	changeSpeed(by: 1 | -1): void {
		this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
	}

	toggle(): void {
		if (this.playing) return this.pause();
		const { session } = this;
		session.goTo(session.now.isLast && !session.now.waiting ? 0 : session.step);
		this.play();
	}

	play(): void {
		if (this.playing) return;
		this.playing = true;
		let [owed, before] = [1, performance.now()];
		const tick = (): void => {
			const now = performance.now();
			// A hidden tab gets no frames, and should not leap ahead on its return.
			owed += (Math.min(now - before + 0.01, 250) / 1000) * this.speed;
			before = now;
			if (owed >= 1) this.advance(Math.floor(owed));
			owed = owed % 1 || 0;
			if (this.playing) this.frame = requestAnimationFrame(tick);
		};
		tick();
	}

	pause(): void {
		this.playing = false;
		cancelAnimationFrame(this.frame);
	}

	/** Skips what is left before the next stop. */
	hurry(): void {
		if (this.playing) this.advance(Infinity);
	}

	private get kind(): 'lesson' | 'game' {
		return this.session.view.mode === 'gra' ? 'game' : 'lesson';
	}

	private advance(count: number): void {
		const { session } = this;
		const { trace, view, recording, guarded } = session;
		if (view.mode === 'gra') count *= session.lesson?.stride?.(session.now.state.memory) ?? 1;
		const nextInput = view.mode === 'gra' ? session.moves.toInput(1) : Infinity;
		const isStop = (step: number): boolean =>
			(step === nextInput && step < trace.length) ||
			view.breakpoints.includes(trace.steps.lineAt(step));
		const target = seek(
			trace,
			session.step,
			1,
			(step) => !(guarded && recording.veil?.hides(step)) && (--count <= 0 || isStop(step))
		);
		session.show(target);
		if (isStop(target) || (target === trace.length && recording.progress.status !== 'running'))
			this.pause();
	}
}
