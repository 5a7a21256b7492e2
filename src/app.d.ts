// See tools/prebuilt/plugin.ts.
declare module 'virtual:prebuilt/*' {
	type Packed = import('$lib/ui/session/ranges').Packed;
	const lessons: Map<string, () => Promise<{ default: Packed }>>;
	export default lessons;
}

/** True in the one-file build, `krokodyl.html`. */
declare const IS_ONE_FILE: boolean;
