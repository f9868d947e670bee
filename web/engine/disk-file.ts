import { closeSync, createReadStream, openAsBlob, openSync, readSync } from 'node:fs';
import { access, constants, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { ExprismError } from './errors.ts';
import type { DirectFile, Pieces } from './unpack/pieces.ts';
import { bundleOf } from './unpack/tar.ts';

const pieceSize = 1 << 20;

function plain(path: string, size: number): Pieces {
  let descriptor = -1;
  function* pieces() {
    descriptor = openSync(path, 'r');
    const buffer = new Uint8Array(Math.min(size + 1, pieceSize));
    try {
      for (let bytes = readSync(descriptor, buffer); bytes > 0; bytes = readSync(descriptor, buffer))
        yield buffer.subarray(0, bytes);
    } finally {
      closeSync(descriptor);
      descriptor = -1;
    }
  }
  return Object.assign(pieces(), { readInto: (room: Uint8Array) => (descriptor < 0 ? 0 : readSync(descriptor, room)) });
}

/** zlib unpacks the next pieces on a thread of its own while the module reads this one. */
const unpacked = (path: string): Pieces =>
  pipeline(createReadStream(path, { highWaterMark: pieceSize }), createGunzip({ chunkSize: pieceSize }), () => {});

/** In the order of their paths. Links to files are followed, but not links to folders, which may go round. */
async function filesWithin(folder: string, prefix = ''): Promise<[string, File][]> {
  const files: [string, File][] = [];
  for (const entry of (await readdir(folder, { withFileTypes: true })).toSorted((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  )) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) files.push(...(await filesWithin(path, `${prefix}${entry.name}/`)));
    else if ((await stat(path).catch(() => undefined))?.isFile())
      files.push([prefix + entry.name, await openFile(path)]);
  }
  return files;
}

/** A file or a folder on disk, for `engine.read`. */
export async function openFile(path: string): Promise<File> {
  try {
    const status = await stat(path);
    if (status.isDirectory()) return bundleOf(basename(resolve(path)), await filesWithin(path));
    // A pipe has no size and can be read only once.
    if (!status.isFile()) return new File([await readFile(path)], basename(path));
    await access(path, constants.R_OK);
    const file: DirectFile = new File([await openAsBlob(path)], basename(path));
    file.pieces = (gzipped) => (gzipped ? unpacked(path) : plain(path, status.size));
    return file;
  } catch (error) {
    if (error instanceof ExprismError) throw error;
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file',
      EACCES: 'permission is denied',
    };
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new ExprismError(`${path} cannot be read: ${causes[code] ?? message}.`);
  }
}
