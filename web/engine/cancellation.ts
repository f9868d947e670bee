// A busy worker receives no messages, so it polls a token that the page can change from outside.

/** A flag in shared memory or, where the page may not share memory, an object URL that cancelling revokes. */
export type Token = Int32Array | string;

/** WebKit can be isolated and still lack shared memory. */
export const canShareMemory = () => globalThis.crossOriginIsolated && 'SharedArrayBuffer' in globalThis;

export function createToken(): Token {
  return canShareMemory() ? new Int32Array(new SharedArrayBuffer(4)) : URL.createObjectURL(new Blob());
}

export function revokeToken(token: Token): void {
  if (typeof token === 'string') URL.revokeObjectURL(token);
  else Atomics.store(token, 0, 1);
}

export function isLive(token: Token): boolean {
  if (typeof token !== 'string') return Atomics.load(token, 0) === 0;
  try {
    const request = new XMLHttpRequest();
    request.open('GET', token, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

let canReadObjectUrls: boolean | undefined;

/** In the worker. A host page's security policy may forbid object URLs; its jobs then run to their end. */
export function watchToken(token: Token): () => boolean {
  if (typeof token !== 'string') return () => isLive(token);
  const start = performance.now();
  return () => {
    // Most jobs are over before a poll is worth its cost.
    if (performance.now() - start < 70) return true;
    canReadObjectUrls ??= isLive(createToken());
    return !canReadObjectUrls || isLive(token);
  };
}
