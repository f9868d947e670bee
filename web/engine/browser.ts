// The engine's entry point for browsers: the module runs in a worker.
import { transfer, wrap } from 'comlink';
import singleScript from '../../build/wasm/single.mjs?url';
import singleWasm from '../../build/wasm/single.wasm?url';
import threadedScript from '../../build/wasm/threaded.mjs?url';
import threadedWasm from '../../build/wasm/threaded.wasm?url';
import { canShareMemory, createToken, revokeToken } from './cancellation.ts';
import { Engine, type EngineOptions, threadsToUse } from './engine.ts';
import { ExprismError } from './errors.ts';
import type { WorkerHost } from './worker.ts';
import workerScript from './worker.ts?worker&url';

export * from './api.ts';

const shippedFiles = import.meta.glob<string>('../../public/data/*', { query: '?url', import: 'default', eager: true });

const absolute = (address: string) => new URL(address, document.baseURI).href;

/** A worker must start from the page's own origin; a blob that imports the real script does. */
function localStub(address: string): Blob | undefined {
  if (new URL(address).origin === location.origin) return undefined;
  return new Blob([`import ${JSON.stringify(address)};`], { type: 'text/javascript' });
}

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const wanted = threadsToUse(options.threads, navigator.hardwareConcurrency);
  // Threads reserve their 4 GB at the start, which iOS refuses.
  return wanted > 1 && canShareMemory() ? start(wanted).catch(() => start(1)) : start(1);
}

async function start(threads: number): Promise<Engine> {
  const script = absolute(threads > 1 ? threadedScript : singleScript);
  const wasm = absolute(threads > 1 ? threadedWasm : singleWasm);

  const stub = localStub(absolute(workerScript));
  const worker = new Worker(stub ? URL.createObjectURL(stub) : workerScript, { type: 'module' });
  const host = wrap<WorkerHost>(worker);
  const progress = new MessageChannel();
  await new Promise((resolve, reject) => {
    worker.onerror = () => reject(new ExprismError('The engine could not be loaded.', 'internal'));
    // The threads' script is named outright, because another project's bundler renames it.
    const setup = { script, wasm, threads, threadScript: localStub(script) ?? script };
    host.start(setup, transfer(progress.port2, [progress.port2])).then(resolve, reject);
  }).catch((error) => {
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
