import type { Page } from '@playwright/test';

/** A key to press, or a share of the slider to jump to. */
export type Gesture = { key: string } | { share: number };

/**
 * Milliseconds from each gesture until the frame that shows its effect has been painted. The effect
 * is a change in the `aria-label` or `aria-valuetext` of the watched element.
 */
export function timesToPaint(page: Page, watched: string, gestures: Gesture[]): Promise<number[]> {
	return page.evaluate(
		async ({ watched, gestures }) => {
			const slider = document.querySelector('[data-timeline]') as HTMLInputElement;
			const reading = (): string | undefined => {
				const element = document.querySelector(watched);
				return element?.ariaValueText ?? element?.ariaLabel ?? undefined;
			};
			const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
			// A message posted from a frame's callback arrives once that frame has been painted.
			const painted = (isShown: () => boolean): Promise<void> =>
				new Promise((done) => {
					const { port1, port2 } = new MessageChannel();
					port1.onmessage = () => done();
					const look = (): unknown =>
						isShown() ? port2.postMessage(0) : requestAnimationFrame(look);
					requestAnimationFrame(look);
				});

			const times: number[] = [];
			for (const gesture of gestures) {
				await pause(300);
				const [before, start] = [reading(), performance.now()];
				if ('key' in gesture) {
					document.body.dispatchEvent(new KeyboardEvent('keydown', { ...gesture, bubbles: true }));
				} else {
					slider.valueAsNumber = Math.round(gesture.share * Number(slider.max));
					slider.dispatchEvent(new Event('input', { bubbles: true }));
				}
				await painted(() => reading() !== before);
				times.push(performance.now() - start);
			}
			return times;
		},
		{ watched, gestures }
	);
}
