import { once } from 'node:events';
import { writeSync } from 'node:fs';
import type { Progress } from '../engine/engine.ts';

/** Waits for a slow reader, so that output of any size arrives whole. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

let isShowing = false;

// Written directly, because the event loop stands still while the module works.
const replaceLine = (text: string) => writeSync(2, `\r\x1b[K${text}`);

/** A progress bar on standard error, if that is a terminal and the wait is long enough to notice. */
export function showProgress({ stage, fraction }: Progress): void {
  if (process.uptime() < 0.3 || !process.stderr.isTTY) return;
  const filled = Math.round(20 * Math.min(fraction, 1));
  const line = `[${'#'.repeat(filled).padEnd(20)}] ${String(Math.round(100 * fraction)).padStart(3)}% ${stage}`;
  replaceLine(line.slice(0, (process.stderr.columns || 80) - 1));
  isShowing = true;
}

export function clearProgress(): void {
  if (isShowing) replaceLine('');
  isShowing = false;
}
