// The WebAssembly module, as wasm/bindings.cpp exposes it.
import type { Failure } from './errors.ts';

/** Returns false to cancel. */
export type Listener = (stage: string, fraction: number) => boolean;

export type Reply = { json: ArrayBuffer; blocks: ArrayBuffer[] } | Failure;

export interface Module {
  run(command: string, request: Uint8Array, listener: Listener): Reply;
  /** Returns room in the module's memory for the first bytes of a file. A size of 0 means unknown. */
  beginUpload(name: string, size: number, options: string, listener: Listener): Uint8Array | Failure;
  /** Starts the next file of an archive, or sheet of a workbook. Null if no more are wanted. */
  beginMember(path: string, size: number, isSheet: boolean): Uint8Array | null | Failure;
  /** Says how much of the room was filled, and returns room for more, which is empty if no more is wanted. */
  continueUpload(bytes: number): Uint8Array | Failure;
  finishUpload(): Reply;
  uploadedLines(): number;
  dropUpload(): void;
  release(id: number): void;
  setThreadCount(count: number): void;
  heldObjects(): number;
  heapBytes(): number;
  /** Settles once the helper threads have loaded. */
  pthreadPoolReady?: Promise<unknown>;
  PThread?: { terminateAllThreads(): void };
}

export interface ModuleSetup {
  /** Address of Emscripten's script, which is loaded as it stands and never bundled. */
  script: string;
  wasm: string;
  threads: number;
  /** Only in Node can a thread start while the module is at work. */
  lazyThreads?: boolean | undefined;
  /** What helper threads start from; by default the script under its own name. */
  threadScript?: Blob | string;
}

export async function loadModule({ script, wasm, threads, lazyThreads, threadScript }: ModuleSetup): Promise<Module> {
  const { default: create } = await import(/* @vite-ignore */ script);
  const module: Module = await create({
    locateFile: () => wasm,
    helperThreads: lazyThreads ? 0 : threads - 1,
    mainScriptUrlOrBlob: threadScript,
  });
  module.setThreadCount(threads);
  return module;
}
