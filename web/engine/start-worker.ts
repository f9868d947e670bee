import { ExprismError } from './errors.ts';

export const absolute = (address: string) => new URL(address, document.baseURI).href;

/** A worker must start from the page's own origin; a blob that imports the real script does. */
export function localStub(address: string): Blob | undefined {
  if (new URL(address).origin === location.origin) return undefined;
  return new Blob([`import ${JSON.stringify(address)};`], { type: 'text/javascript' });
}

/** `failure` rejects, with the given message, if the script cannot be loaded. */
export function startWorker(script: string, message: string): { worker: Worker; failure: Promise<never> } {
  const stub = localStub(absolute(script));
  const worker = new Worker(stub ? URL.createObjectURL(stub) : script, { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new ExprismError(message, 'internal'));
  });
  return { worker, failure };
}
