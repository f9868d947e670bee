// The engine's entry point for browsers: the module runs in a worker.
import { transfer, wrap } from 'comlink';
import singleScript from '../../build/wasm/single.mjs?url';
import singleWasm from '../../build/wasm/single.wasm?url';
import threadedScript from '../../build/wasm/threaded.mjs?url';
import threadedWasm from '../../build/wasm/threaded.wasm?url';
import { canShareMemory, createToken, revokeToken } from './cancellation.ts';
import { Engine, type EngineOptions, threadsToUse } from './engine.ts';
import { ExprismError } from './errors.ts';
import { absolute, localStub, startWorker } from './start-worker.ts';
import type { WorkerHost } from './worker.ts';
import workerScript from './worker.ts?worker&url';

export * from './api.ts';

const shippedFiles = import.meta.glob<string>('../../public/data/*', { query: '?url', import: 'default', eager: true });

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const wanted = threadsToUse(options.threads, navigator.hardwareConcurrency);
  // Threads reserve their 4 GB at the start, which iOS refuses.
  return wanted > 1 && canShareMemory() ? start(wanted).catch(() => start(1)) : start(1);
}

async function start(threads: number): Promise<Engine> {
  const script = absolute(threads > 1 ? threadedScript : singleScript);
  const wasm = absolute(threads > 1 ? threadedWasm : singleWasm);

  const { worker, failure } = startWorker(workerScript, 'The engine could not be loaded.');
  const host = wrap<WorkerHost>(worker);
  const progress = new MessageChannel();
  // The threads' script is named outright, because another project's bundler renames it.
  const setup = { script, wasm, threads, threadScript: localStub(script) ?? script };
  await Promise.race([host.start(setup, transfer(progress.port2, [progress.port2])), failure]).catch((error) => {
    worker.terminate();
    throw error;
  });

  return new Engine({
    threads,
    async perform(job, report, signal) {
      const token = createToken();
      const revoke = () => revokeToken(token);
      signal?.addEventListener('abort', revoke);
      progress.port1.onmessage = ({ data }) => report(data[0], data[1]);
      try {
        return await host.perform(job, token);
      } finally {
        progress.port1.onmessage = null;
        signal?.removeEventListener('abort', revoke);
        revoke();
      }
    },
    release: (ids) => host.release(ids),
    async shipped(file) {
      const response = await fetch(shippedFiles[`../../public/data/${file}`] ?? file);
      if (!response.ok) throw new ExprismError(`The built-in file ${file} could not be loaded.`, 'internal');
      return response.blob();
    },
    close() {
      progress.port1.close();
      worker.terminate();
    },
  });
}
