import { existsSync } from 'node:fs';
import { isInstalled, run } from './environments.mjs';

/** Does nothing, and returns false, unless this is root on Debian. */
export function installFromDebian(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version') || !isInstalled('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const words of [['update'], ['install', '-y', '--no-install-recommends', ...packages]])
    run('apt-get', ['-qq', ...words], { env, stdio: ['ignore', 2, 2] });
  return true;
}
