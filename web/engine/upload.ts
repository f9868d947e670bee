// Moves a file's bytes into the module's reader, unpacking them on the way.
import type { OptionsOf } from './engine.ts';
import { ExprismError, errorFrom, type Failure, failureFrom, messageOf } from './errors.ts';
import type { Listener, Module, Reply } from './module.ts';

export interface ByteSource {
  /** Fills the start of the room and says how many bytes that took; 0 at the end. */
  fill(room: Uint8Array): number | Promise<number>;
  close(): unknown;
}

/** A file that has a faster way to its bytes than the streams of the web platform. */
export interface DirectFile extends File {
  open?(gzipped: boolean): ByteSource;
}

export function sourceOf(next: () => Promise<{ value?: Uint8Array | undefined }>, close: () => unknown): ByteSource {
  let piece: Uint8Array = new Uint8Array();
  return {
    async fill(room) {
      while (piece.length === 0) {
        const { value } = await next();
        if (!value) return 0;
        piece = value;
      }
      const part = piece.subarray(0, room.length);
      room.set(part);
      piece = piece.subarray(part.length);
      return part.length;
    },
    close,
  };
}

function streamOf(file: File, gzipped: boolean): ByteSource {
  const reader = (gzipped ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream()).getReader();
  return sourceOf(
    () => reader.read(),
    () => reader.cancel().catch(() => {}),
  );
}

/** A gzip file ends with its unpacked size. That is untrue of one in several parts or cut short, so it may be 0. */
async function unpackedSize(file: File): Promise<number> {
  const trailer = new DataView(await file.slice(-4).arrayBuffer());
  const size = trailer.byteLength === 4 ? trailer.getUint32(0, true) : 0;
  return size > file.size && size < 12 * file.size ? size : 0;
}

function unlessFailed(room: Uint8Array | Failure): Uint8Array {
  if ('error' in room) throw errorFrom(room);
  return room;
}

async function send(module: Module, file: DirectFile, options: OptionsOf<'read'>, listener: Listener): Promise<Reply> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  if (start === 'PK\x03\x04') {
    const { text, sheet } = await (await import('./workbook.ts')).sheetAsText(file, options.sheet);
    return send(module, new File([text], file.name), { ...options, separator: 'tab', sheet }, listener);
  }
  const gzipped = start.startsWith('\x1f\x8b');
  const size = gzipped ? await unpackedSize(file) : file.size;
  let room = unlessFailed(module.beginUpload(file.name, size, JSON.stringify(options), listener));
  const source = file.open?.(gzipped) ?? streamOf(file, gzipped);
  try {
    for (let bytes = await source.fill(room); bytes > 0; bytes = await source.fill(room)) {
      room = unlessFailed(module.continueUpload(bytes));
    }
  } catch (error) {
    if (error instanceof ExprismError || !gzipped) throw error;
    const where = `${file.name}, line ${module.uploadedLines()}`;
    throw new ExprismError(`${where}: the gzip data is truncated or damaged. Download or copy the file again.`);
  } finally {
    await source.close();
  }
  return module.finishUpload();
}

export async function upload(module: Module, file: File, options: string, listener: Listener): Promise<Reply> {
  try {
    return await send(module, file, JSON.parse(options), listener);
  } catch (error) {
    if (error instanceof ExprismError) return failureFrom(error);
    if (!(error instanceof DOMException)) throw error;
    return {
      error: {
        kind: 'input',
        message: `${file.name} cannot be read; it may have changed or moved. ${messageOf(error)}`,
      },
    };
  } finally {
    module.dropUpload();
  }
}
