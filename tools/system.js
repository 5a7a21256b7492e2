// Installs the browsers and compilers that the tests need, or prints the command that would.
import { findProgram, PROGRAMS } from './programs.js';
import { run } from './shell.js';

const missing = PROGRAMS.filter((program) => !findProgram(program)).map(({ debian }) => debian);
const install = ['install', '--yes', '--no-install-recommends', ...missing];

if (missing.length > 0) {
	if (process.getuid?.() !== 0 || !findProgram({ names: ['apt-get'], debian: 'apt' })) {
		console.error(
			`The tests need ${missing.join(', ')} on PATH. On Debian, run:\n\n` +
				`  sudo apt-get update && sudo apt-get ${install.join(' ')}\n`
		);
		process.exit(1);
	}
	const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
	run('apt-get', ['update'], { env });
	run('apt-get', install, { env });
}
