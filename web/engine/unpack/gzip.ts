import { ExprismError } from '../errors.ts';
import { type DirectFile, piecesOfStream, requireCredibleSize } from './pieces.ts';

export class DamagedGzip extends ExprismError {
  constructor(name: string, line?: number) {
    super(
      `${name}${line ? `, line ${line}` : ''}: the gzip data is truncated or damaged. Download or copy the file again.`,
    );
  }
}

/** A gzip file ends with its unpacked size. That is untrue of one in several members or cut short, so it may be 0. */
export async function unpackedSize(file: File): Promise<number> {
  const trailer = new DataView(await file.slice(-4).arrayBuffer());
  const size = trailer.byteLength === 4 ? trailer.getUint32(0, true) : 0;
  return size > file.size && size < 12 * file.size ? size : 0;
}

/** The platform's decompressor is the fastest, and checks the data, but stops after one member. bgzip writes many. */
async function* inflated(file: File): AsyncGenerator<Uint8Array> {
  let delivered = 0;
  try {
    for await (const piece of piecesOfStream(file.stream().pipeThrough(new DecompressionStream('gzip')))) {
      delivered += piece.length;
      yield piece;
    }
  } catch (error) {
    const ready: Uint8Array[] = [];
    const gunzip = new (await import('fflate')).Gunzip((piece) => {
      if (piece.length > delivered) ready.push(piece.subarray(delivered));
      delivered = Math.max(0, delivered - piece.length);
    });
    let hasMembers = false;
    gunzip.onmember = () => {
      hasMembers = true;
    };
    const step = 1 << 15;
    for await (const packed of piecesOfStream(file.stream())) {
      for (let at = 0; at < packed.length; at += step) {
        gunzip.push(packed.subarray(at, at + step));
        yield* ready.splice(0);
      }
    }
    gunzip.push(new Uint8Array(), true);
    if (!hasMembers) throw error;
    yield* ready;
  }
}

export async function* gunzipped(file: DirectFile): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const piece of file.pieces?.(true) ?? inflated(file)) {
      size += piece.length;
      requireCredibleSize(file.name, file.size, size);
      yield piece;
    }
  } catch (error) {
    throw error instanceof ExprismError ? error : new DamagedGzip(file.name, size > 0 ? undefined : 1);
  }
}
