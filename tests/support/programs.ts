import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(command: string) {
  // Debian keeps servers where an ordinary user's PATH does not look.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

export function canInstallPackages() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

/** Takes commands with the Debian package of each. Root on Debian, as in CI, can install for itself. Anybody else is told what to install. */
export function requirePackages(packages: Record<string, string>) {
  const missing = Object.keys(packages).filter((command) => !findProgram(command));
  if (missing.length === 0) return;
  const install = ['install', '-y', '--no-install-recommends', ...missing.map((m) => packages[m])];
  if (!canInstallPackages()) {
    throw new Error(
      `Not on PATH: ${missing.join(', ')}. On Debian: sudo apt-get ${install.join(' ')}`,
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const step of [['update'], install])
    execFileSync('apt-get', step, { stdio: 'inherit', env });
}
