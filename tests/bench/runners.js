// Starts Exprism and its peers. Each gives { seconds, bytes, answer }, and Exprism the time of its `first` call too.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installFromDebian } from '../../scripts/debian.ts';
import { environment, isInstalled, root } from '../../scripts/environments.mjs';
import { timing } from './measure.js';

function lastLineOf(program, script, request, options) {
  const output = execFileSync(program, [script, JSON.stringify(request)], {
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    stdio: ['ignore', 'pipe', 'inherit'],
    ...options,
  });
  return JSON.parse(output.trimEnd().split('\n').at(-1));
}

export const inNode = (request) => lastLineOf(process.execPath, join(import.meta.dirname, 'in-node.js'), request);

/** Gives what the call prints. */
export const inCommandLine = (words, threads) =>
  execFileSync(process.execPath, [join(root, 'dist/node/cli.js'), ...words, '--threads', threads], {
    maxBuffer: 1 << 30,
  });

/** Some peers are not in conda-forge, so their packages come from Debian, where that is possible. */
export function provide(packages) {
  const has = (name) => spawnSync('dpkg', ['--status', name], { stdio: 'ignore' }).status === 0 || isInstalled(name);
  if (!packages.every(has)) installFromDebian(packages);
  return packages.every(has);
}

export function inPeer({ script, debian, settings = {} }, files, threads) {
  const prefix = debian ? '/usr' : (process.env.EXPRISM_PEERS ?? environment('toolchain/peers.yml'));
  // These two would keep OpenBLAS from the fastest kernels that the processor has.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
  const env = { ...inherited, OMP_NUM_THREADS: threads, OPENBLAS_NUM_THREADS: threads, PYTHONDONTWRITEBYTECODE: 1 };
  const program = join(prefix, 'bin', script.endsWith('.py') ? 'python' : 'Rscript');
  const request = { files, settings: { threads, ...settings }, ...timing };
  return lastLineOf(program, script, request, { env, cwd: join(import.meta.dirname, 'peers') });
}
