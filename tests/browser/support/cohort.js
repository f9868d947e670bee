import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A temporary folder that goes when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'exprism-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A small simulated cohort on disk, and the command line run beside it. */
export function simulatedFolder({ samples = 160, genes = 600 } = {}) {
  const folder = scratchFolder();
  const cli = (...args) =>
    JSON.parse(
      execFileSync(process.execPath, [resolve('dist/node/cli.js'), ...args], { cwd: folder, maxBuffer: 1 << 28 }),
    );
  cli('example', '--out', '.', '--samples', String(samples), '--genes', String(genes));
  return { folder, cli, files: ['expression.tsv', 'clinical.tsv'].map((name) => join(folder, name)) };
}

/** Starts a search that runs until it is cancelled. */
export const endlessRecipe = JSON.stringify({
  format: 'exprism-recipe',
  version: 1,
  steps: [
    {
      id: 'biclusters',
      command: 'biclusters',
      inputs: { cohort: { from: 'prepared.cohort' } },
      options: { method: 'las', searches: 100_000, agreeingSearches: 100_000, minScore: 0, count: 1000 },
    },
  ],
});
