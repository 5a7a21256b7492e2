/** The part of the tree of calls that is drawn at one moment: never more than a few dozen nodes. */
import { formatCount } from '$lib/tracer/polish';
import { NONE, type Calls } from './calls';

export interface CallNode {
	/** Undefined where it stands for calls that are left out. */
	call: number | undefined;
	label: string;
	/** Its result, and how many calls are folded into it. */
	note: string;
	state: 'running' | 'waiting' | 'done';
	children: CallNode[];
}

/** A node and its place: `x` in characters to its middle, and `level` from the top. */
export interface Placed {
	node: CallNode;
	x: number;
	level: number;
	width: number;
	parent: Placed | undefined;
}

const MOST_NODES = 64;
const MOST_LEVELS = 12;
const MOST_SIBLINGS = 10;
const LONGEST_LABEL = 28;
const [PADDING, GAP] = [0.9, 0.5];

const gap = (label: string): CallNode => ({
	call: undefined,
	label,
	note: '',
	state: 'done',
	children: []
});

/** The calls as they stood when the journal had `end` entries. Nothing later shows. */
export function callForest(calls: Calls, end: number): CallNode[] {
	const { parent, previous, ended } = calls;
	// The calls under way, innermost first, each with its newest child at that moment.
	const open = new Map<number, number>();
	for (let call = calls.latestBefore(end), child = NONE; ; [call, child] = [parent[call], call]) {
		if (ended[call] >= end) open.set(call, child);
		if (call === NONE) break;
	}
	const path = [...open.keys()];

	const nodeOf = (call: number): CallNode => {
		const label = `${calls.routineOf(call)}(${calls.argumentsOf(call).join(',')})`;
		const result = open.has(call) ? undefined : calls.resultOf(call);
		return {
			call,
			label: label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 2)}…)` : label,
			note: result === undefined ? '' : `= ${result}`,
			state: call === path[0] ? 'running' : open.has(call) ? 'waiting' : 'done',
			children: []
		};
	};
	const childrenOf = (call: number): CallNode[] => {
		const children: CallNode[] = [];
		let child = open.get(call) ?? calls.lastChild[call];
		for (; child !== NONE && children.length < MOST_SIBLINGS; child = previous[child])
			children.unshift(nodeOf(child));
		return child === NONE ? children : [gap('…'), ...children];
	};

	// The way to the running call comes first; finished calls unfold, nearest first, while they fit.
	const top = Math.min(path.length - 1, MOST_LEVELS);
	const root = gap(`… jeszcze ${formatCount(path.length - 1 - top)} wyżej`);
	const queue: CallNode[] = [];
	let room = MOST_NODES;
	for (let level = top, node = root; level >= 0; level--) {
		node.children = childrenOf(path[level]);
		room -= node.children.length;
		queue.unshift(...node.children.filter(({ state }) => state === 'done').reverse());
		node = node.children[node.children.length - 1];
	}
	for (const node of queue) {
		if (node.call === undefined) continue;
		const within = calls.latestBefore(ended[node.call]) - node.call;
		const children = room > 0 ? childrenOf(node.call) : [];
		if (children.length > 0 && children.length <= room) {
			node.children = children;
			room -= children.length;
			queue.push(...children);
		} else if (within > 0) node.note = `${node.note} (+${within})`.trim();
	}
	return path[top] === NONE ? root.children : [root];
}

/** Each subtree gets a band of its own, and a node stands over the middle of its band. */
export function place(forest: CallNode[]): { placed: Placed[]; width: number } {
	const widthOf = ({ label, note }: CallNode): number =>
		Math.max(label.length, note.length) + PADDING;
	const total = (nodes: CallNode[]): number => nodes.reduce((sum, node) => sum + bandOf(node), 0);
	const bandOf = (node: CallNode): number => Math.max(widthOf(node) + GAP, total(node.children));

	const placed: Placed[] = [];
	const lay = (nodes: CallNode[], middle: number, parent: Placed | undefined): void => {
		let left = middle - total(nodes) / 2;
		for (const node of nodes) {
			const band = bandOf(node);
			const level = parent ? parent.level + 1 : 0;
			const own = { node, x: left + band / 2, level, width: widthOf(node), parent };
			placed.push(own);
			lay(node.children, own.x, own);
			left += band;
		}
	};
	const width = total(forest);
	lay(forest, width / 2, undefined);
	return { placed, width };
}
