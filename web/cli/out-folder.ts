// Puts one run's files in the place of the last run's, and touches no other file.
import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { ExprismError } from '../engine/errors.ts';
import { isRecord } from '../engine/values.ts';

export type Output = [name: string, content: string | Iterable<string> | AsyncIterable<string>];

/** Lists the files that the last run wrote, each with its checksum. */
const manifestName = '.exprism-out.json';

const checksumOf = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex');

/** Those that are still in the folder as they were written: a file that the user has changed is the user's. */
function writtenBefore(folder: string): string[] {
  let manifest: unknown;
  try {
    manifest = JSON.parse(readFileSync(join(folder, manifestName), 'utf8'));
  } catch {
    return [];
  }
  const isUntouched = ([name, checksum]: [string, unknown]) => {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    const within = relative(realpathSync(folder), realpathSync(path));
    return !within.startsWith('..') && !isAbsolute(within) && checksumOf(path) === checksum;
  };
  return isRecord(manifest)
    ? Object.entries(manifest)
        .filter(isUntouched)
        .map(([name]) => name)
    : [];
}

/** Synchronous, so that an interrupt comes before it or after it. */
function moveIn(aside: string, folder: string, names: string[], inputs: string[]): void {
  const read = inputs
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => realpathSync(path));
  const isInput = (name: string) => existsSync(join(folder, name)) && read.includes(realpathSync(join(folder, name)));
  const input = names.find(isInput);
  if (input) throw new ExprismError(`--out would overwrite the input ${join(folder, input)}: choose another folder.`);

  for (const name of writtenBefore(folder).filter((each) => !names.includes(each) && !isInput(each))) {
    rmSync(join(folder, name));
    const parent = dirname(join(folder, name));
    if (readdirSync(parent).length === 0) rmdirSync(parent);
  }
  for (const name of [...names, manifestName]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    renameSync(join(aside, name), join(folder, name));
  }
}

export async function replaceOutputs(folder: string, outputs: AsyncIterable<Output>, inputs: string[]): Promise<void> {
  const aside = join(folder, `.exprism-${randomUUID()}`);
  const tidy = () => rmSync(aside, { recursive: true, force: true });
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const onSignal = (signal: NodeJS.Signals) => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, onSignal);
  try {
    // Made only now, so that no interrupt can leave it behind.
    mkdirSync(aside);
    const manifest: Record<string, string> = {};
    for await (const [name, content] of outputs) {
      await mkdir(dirname(join(aside, name)), { recursive: true });
      await writeFile(join(aside, name), content);
      manifest[name] = checksumOf(join(aside, name));
    }
    await writeFile(join(aside, manifestName), JSON.stringify(manifest));
    moveIn(aside, folder, Object.keys(manifest), inputs);
  } finally {
    tidy();
    for (const signal of signals) process.off(signal, onSignal);
  }
}
