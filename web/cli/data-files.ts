// The files that the command line names, as `load` takes them.

import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { builtIns, builtInsFor } from '../engine/builtins.ts';
import { openFile } from '../engine/disk-file.ts';
import { ExprismError } from '../engine/errors.ts';
import type { FileRole } from '../engine/generated/commands.ts';
import { type DataFile, isRole } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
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
