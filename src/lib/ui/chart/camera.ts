import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { Box, Chart } from '$lib/flowchart/chart';
import { FONT_SIZE } from '$lib/flowchart/shapes';
import { offsetShowing } from '../common/follow';

interface Size {
	width: number;
	height: number;
}

const KEY_PAN = 60;
const KEY_DIRECTIONS: Record<string, [number, number]> = {
	ArrowLeft: [1, 0],
	ArrowRight: [-1, 0],
	ArrowUp: [0, 1],
	ArrowDown: [0, -1]
};

/** Pans and zooms a chart: by hand, and after each step to its box. */
export class Camera {
	private readonly panzoom: PanzoomObject;
	private aim: { chart: Chart; box: Box; view: Size } | undefined;
	/** The scale at which the chart's text is the size of the page's. */
	private readable = 1;

	constructor(private readonly group: SVGGElement) {
		this.panzoom = Panzoom(group, { canvas: true, minScale: 0.02, maxScale: 5, duration: 160 });
		// Panzoom returns to its start in a timer of its own.
		setTimeout(() => this.frame(this.readable, false));
	}

	follow(chart: Chart, box: Box, view: Size, smoothly: boolean): void {
		const readable = parseFloat(getComputedStyle(document.documentElement).fontSize) / FONT_SIZE;
		const scale = (this.panzoom.getScale() / this.readable) * readable;
		const isSameScene = this.aim?.chart === chart && this.aim.view.width === view.width;
		[this.aim, this.readable] = [{ chart, box, view }, readable];
		this.frame(scale, smoothly && isSameScene);
	}

	zoomBy(factor: number): void {
		this.frame(this.panzoom.getScale() * factor, true);
	}

	toggleOverview(): void {
		if (!this.aim) return;
		const { chart, view } = this.aim;
		const isReadable = Math.abs(this.panzoom.getScale() - this.readable) < 0.001;
		this.frame(
			isReadable ? Math.min(view.width / chart.width, view.height / chart.height) : this.readable,
			true
		);
	}

	wheel(event: WheelEvent): void {
		event.preventDefault();
		if (event.ctrlKey) this.panzoom.zoomWithWheel(event);
		else this.panBy(-event.deltaX, -event.deltaY);
	}

	key(event: KeyboardEvent): void {
		const direction = KEY_DIRECTIONS[event.key];
		if (!direction || !this.group.ownerSVGElement?.matches(':focus-visible')) return;
		event.preventDefault();
		this.panBy(direction[0] * KEY_PAN, direction[1] * KEY_PAN);
	}

	destroy(): void {
		this.panzoom.destroy();
	}

	private panBy(x: number, y: number): void {
		const scale = this.panzoom.getScale();
		this.panzoom.pan(x / scale, y / scale, { relative: true, animate: false });
	}

	private frame(wanted: number, animate: boolean): void {
		if (!this.aim) return;
		const { chart, box, view } = this.aim;
		const { scale } = this.panzoom.zoom(wanted, { animate });
		const [width, height] = [view.width / scale, view.height / scale];
		// Stay on the spine, and lean aside only as far as the box needs.
		const onSpine = Math.max(0, Math.min(chart.spine - width / 2, chart.width - width));
		const margin = Math.min(8, (width - box.width) / 2);
		const leaning = Math.min(Math.max(onSpine, box.x + box.width + margin - width), box.x - margin);
		const left = chart.width <= width ? (chart.width - width) / 2 : leaning;
		this.panzoom.pan(-left, -offsetShowing(box.y + box.height / 2, height, chart.height), {
			animate
		});
	}
}
