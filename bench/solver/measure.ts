/** CPU time, which other programs on the machine disturb less than they do the clock. */
export function timed<T>(work: () => T): { result: T; seconds: number } {
	const before = process.cpuUsage();
	const result = work();
	const { user, system } = process.cpuUsage(before);
	return { result, seconds: (user + system) / 1e6 };
}

export function check(claim: string, holds: boolean): void {
	console.log(`${holds ? 'ok  ' : 'FAIL'} ${claim}`);
	if (!holds) process.exitCode = 1;
}
