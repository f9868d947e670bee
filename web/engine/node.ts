// The engine's entry point for Node: the module runs in the calling thread.

import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { openFile } from './disk-file.ts';
import { Engine, type EngineOptions, threadsToUse } from './engine.ts';
import { perform, release } from './jobs.ts';
import { loadModule } from './module.ts';

export * from './api.ts';
export { openFile };

// This file is two folders deep both as source and as built.
export const siteFolder = new URL('../../dist/site/', import.meta.url);
const asset = (file: string) => new URL(`assets/${file}`, siteFolder);

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const wanted = threadsToUse(options.threads, availableParallelism());
  // Worker threads inherit this flag of `node --eval`, and cannot start with it.
  const threads = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? 1 : wanted;
  const name = threads > 1 ? 'threaded' : 'single';
  const module = await loadModule({
    ...options,
    script: asset(`${name}.mjs`).href,
    wasm: asset(`${name}.wasm`).href,
    threads,
  });
  return new Engine({
    threads,
    perform: (job, report, signal) =>
      perform(module, job, (stage, fraction) => {
        report(stage, fraction);
        return !signal?.aborted;
      }),
    release: async (ids) => release(module, ids),
    shipped: (file) => openFile(fileURLToPath(asset(file))),
    close: () => module.PThread?.terminateAllThreads(),
  });
}
