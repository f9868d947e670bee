// What the engine does next to the module: in the worker in a browser, in the same thread in Node.
import type { Listener, Module, Reply } from './module.ts';
import { upload } from './upload.ts';

export type Job = { kind: 'run'; command: string; request: string } | { kind: 'read'; file: File; options: string };

export async function perform(module: Module, job: Job, listener: Listener): Promise<Reply> {
  if (job.kind === 'read') return upload(module, job.file, job.options, listener);
  return module.run(job.command, new TextEncoder().encode(job.request), listener);
}

export interface Memory {
  /** The heap never shrinks, so this is also its peak. */
  heapBytes: number;
  heldObjects: number;
}

/** Where the module runs. */
export interface Backend {
  threads: number;
  perform(job: Job, report: (stage: string, fraction: number) => void, signal?: AbortSignal): Promise<Reply>;
  /** Frees objects, and says what remains. */
  release(ids: number[]): Promise<Memory>;
  /** A file that ships with Exprism, by its name in public/data. */
  shipped(file: string): Promise<Blob>;
  close(): void;
}

export function release(module: Module, ids: number[]): Memory {
  for (const id of ids) module.release(id);
  return { heapBytes: module.heapBytes(), heldObjects: module.heldObjects() };
}
