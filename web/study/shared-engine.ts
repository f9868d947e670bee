// One worker serves every session on a page, and ends with the last of them.
import { createEngine } from '../engine/browser.ts';
import type { Engine } from '../engine/engine.ts';

let shared: Promise<Engine> | undefined;
let users = 0;

export async function borrowEngine(): Promise<Engine> {
  users++;
  shared ??= createEngine();
  try {
    return await shared;
  } catch (error) {
    returnEngine();
    throw error;
  }
}

export function returnEngine(): void {
  if (--users > 0) return;
  shared?.then((engine) => engine.close()).catch(() => {});
  shared = undefined;
}
