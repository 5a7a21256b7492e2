// See tools/prebuilt/plugin.ts.
declare module 'virtual:prebuilt/*' {
	type Prebuilt = import('$lib/ui/session/prebuilt').Prebuilt;
	const lessons: Map<string, () => Promise<{ default: Prebuilt }>>;
	export default lessons;
}

/** True in the one-file build, `krokodyl.html`. */
declare const IS_ONE_FILE: boolean;
