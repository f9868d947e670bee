// The files that the command line names, as `load` takes them.

import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { builtIns, builtInsFor } from '../engine/builtins.ts';
import { openFile } from '../engine/disk-file.ts';
import type { Engine } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import type { FileRole } from '../engine/generated/commands.ts';
import { type DataFile, isRole } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
import { glanceAt, sampleFilesAmong, sampleSetOf } from '../engine/sample-files.ts';
import type { Arguments, Values } from './flags.ts';

const opened = new Map<string, Promise<File>>();

/** A pipe can be read only once, though its checksum is wanted too. */
export function openOnce(path: string): Promise<File> {
  const file = opened.get(path) ?? openFile(path);
  opened.set(path, file);
  return file;
}

/** Gives a name the contents of a file that is not on disk. */
export const provide = (path: string, file: File) => opened.set(path, Promise.resolve(file));

export const openedPaths = () => [...opened.keys()];

export const textOf = async (path: string) => (await openOnce(path)).text();

/** Several times as fast as the page's checksum, which cannot use the platform's. */
export async function sha256Of(file: string | File): Promise<string> {
  const hash = (await import('node:crypto')).createHash('sha256');
  for await (const chunk of (typeof file === 'string' ? await openOnce(file) : file).stream()) hash.update(chunk);
  return hash.digest('hex');
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new ExprismError(
      `The folder ${path} cannot be made: ${code === 'EEXIST' ? 'a file has that name' : message}.`,
    );
  });
}

/** A file on disk comes before a built-in one of the same name. */
export function dataFile(name: string, role: FileRole, options: Values = {}): DataFile {
  const settings = { role, ...(Object.keys(options).length > 0 && { options }) };
  const builtIn = Object.entries(builtIns).find(([each]) => each === name.toLowerCase())?.[1];
  if (!builtIn || existsSync(name)) return { file: name, ...settings };
  if (builtIn.role === role) return { shipped: builtIn.shipped, ...settings };
  const here = builtInsFor(role).join(', ');
  const place = builtIn.role === 'expression' ? 'FILE' : `--${kebab(builtIn.role)}`;
  throw new ExprismError(`The built-in ${name} goes with ${place}.${here && ` Here you can name ${here}.`}`);
}

/** The plain reading flags are for the operands, and the prefixed ones for the files of their role. */
export const readOptionsOf = (args: Arguments, role: FileRole | undefined, ofOperands: FileRole): Values => ({
  ...(role === ofOperands && args.given('read')),
  ...args.given(`read:${role}`),
});

/** Those that flags name, after the operands, which have the given role. */
export function namedFiles(args: Arguments, operands: string[], role: FileRole): DataFile[] {
  const optionsFor = (each: FileRole) => readOptionsOf(args, each, role);
  const flagged = Object.entries(args.given('inputs')).flatMap(([name, paths]) =>
    isRole(name) ? (paths as string[]).map((path) => dataFile(path, name, optionsFor(name))) : [],
  );
  const files = [...operands.map((path) => dataFile(path, role, optionsFor(role))), ...flagged];
  const isGolub = files.some((file) => 'shipped' in file && file.shipped === builtIns.golub.shipped);
  const lacksClinical = !files.some((file) => file.role === 'clinical');
  return isGolub && lacksClinical ? [...files, dataFile('golub-clinical', 'clinical')] : files;
}

const holdsFiles = (path: string) =>
  /\.(zip|tar|tgz|tar\.gz)$/i.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** Makes one entry of the expression files that each hold one sample, and of a sample sheet that names them. */
export async function withSamplesGathered(engine: Engine, files: DataFile[]): Promise<DataFile[]> {
  const named = files.flatMap((file) => ('file' in file ? [file] : []));
  const matrices = named.filter(({ role }) => role === 'expression');
  if (matrices.length < 2 && !matrices.some(({ file }) => holdsFiles(file))) return files;
  const candidates = [...matrices, ...named.filter(({ role }) => role === 'clinical')];
  if (candidates.length < 2) return files;
  const glances = [];
  for (const { file, role } of candidates) {
    const glance = await glanceAt(engine, await openOnce(file));
    glances.push(role === 'expression' || glance?.format === 'sample-sheet' ? glance : undefined);
  }
  const set = sampleFilesAmong(candidates, glances);
  const [first] = set;
  if (!first) return files;
  const bundle = sampleSetOf(await Promise.all(set.map(async ({ file }) => [file, await openOnce(file)] as const)));
  provide(bundle.name, bundle);
  const gathered = new Set<DataFile>(set);
  return files.flatMap((file) => (file === first ? { ...first, file: bundle.name } : gathered.has(file) ? [] : file));
}
