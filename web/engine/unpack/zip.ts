// Loaded only when a file turns out to be a zip archive, as Excel's workbooks are.
import { BlobReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ExprismError } from '../errors.ts';
import { piecesOfStream, requireCredibleSize } from './pieces.ts';

export interface ZipEntry {
  size: number;
  pieces(): AsyncGenerator<Uint8Array>;
}

/** By path. */
export async function zipEntries(file: File): Promise<Map<string, ZipEntry>> {
  const damaged = () =>
    new ExprismError(`${file.name}: the archive or workbook is truncated or damaged. Download or save it again.`);
  // Workers started from a blob are forbidden by the page's security policy.
  const reader = new ZipReader(new BlobReader(file), { useWebWorkers: false, checkSignature: true });
  const entries = new Map<string, ZipEntry>();
  for (const entry of await reader.getEntries().catch(() => Promise.reject(damaged()))) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new ExprismError(`${file.name}: it needs a password. Unpack it first.`);
    entries.set(entry.filename, {
      size: entry.uncompressedSize,
      async *pieces() {
        requireCredibleSize(file.name, entry.compressedSize, entry.uncompressedSize);
        let fail = (_: unknown) => {};
        const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
          start: (controller) => {
            fail = (error) => controller.error(error);
          },
        });
        entry
          .getData(writable, { preventClose: true })
          .then(() => writable.close())
          .catch(fail);
        try {
          yield* piecesOfStream(readable);
        } catch {
          throw damaged();
        }
      },
    });
  }
  return entries;
}
