// A file's bytes as they come. A piece is valid only until the next one is asked for.
import { ExprismError } from '../errors.ts';

export type Pieces = (AsyncIterable<Uint8Array> | Iterable<Uint8Array>) & {
  /** Puts the next bytes straight in their place, and says how many there were. */
  readInto?(room: Uint8Array): number;
};

/** A file that has a faster way to its bytes, or to the files within it, than the streams of the web platform. */
export interface DirectFile extends File {
  pieces?(gzipped: boolean): Pieces;
  members?: (readonly [path: string, file: File])[];
}

/** Nothing else holds a reader while its read waits, and Chromium then collects it, so that the read never ends. */
const openReaders = new Set<object>();

async function close(reader: ReadableStreamGenericReader): Promise<void> {
  await reader.cancel().catch(() => {});
  openReaders.delete(reader);
}

export async function* piecesOfStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  openReaders.add(reader);
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await close(reader);
  }
}

/** Through two buffers, one filling while the other is in use: fresh memory for each piece costs more than the copy. */
export async function* piecesOfFile(file: File): AsyncGenerator<Uint8Array> {
  const size = 1 << 21;
  const stream = file.stream();
  if (file.size < size) return yield* piecesOfStream(stream);
  let reader: ReadableStreamBYOBReader;
  try {
    reader = stream.getReader({ mode: 'byob' });
  } catch {
    // Older browsers do not read into a given buffer.
    return yield* piecesOfStream(stream);
  }
  openReaders.add(reader);
  let [spare, filling] = [new ArrayBuffer(size), reader.read(new Uint8Array(size))];
  try {
    for (let next = await filling; !next.done; next = await filling) {
      filling = reader.read(new Uint8Array(spare));
      filling.catch(() => {});
      yield next.value;
      spare = next.value.buffer;
    }
  } finally {
    await close(reader);
  }
}

/** Takes bytes off the front of some pieces. */
export class Tap {
  readonly #pieces: Pieces;
  readonly #source: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  #piece: Uint8Array = new Uint8Array();
  /** Is thrown once the bytes before it have been taken, so that the reader can say where it came. */
  #failure: unknown;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
    this.#source = Symbol.asyncIterator in pieces ? pieces[Symbol.asyncIterator]() : pieces[Symbol.iterator]();
  }

  /** The next bytes, at least so many unless the end comes first, which are left in place. */
  async peek(count: number): Promise<Uint8Array> {
    while (this.#piece.length < count && !this.#failure) {
      const held = new Uint8Array(this.#piece);
      const { done, value } = await (async () => this.#source.next())().catch((error) => {
        this.#failure = error;
        return { done: true, value: undefined } as const;
      });
      this.#piece = done ? held : held.length === 0 ? value : joined(held, value);
      if (done) break;
    }
    if (this.#failure && this.#piece.length === 0) throw this.#failure;
    return this.#piece;
  }

  /** At most so many bytes; none at the end. */
  async take(most: number): Promise<Uint8Array> {
    const taken = (await this.peek(1)).subarray(0, most);
    this.#piece = this.#piece.subarray(taken.length);
    return taken;
  }

  /** Moves the next bytes into the room, and says how many there were; 0 at the end. */
  async readInto(room: Uint8Array): Promise<number> {
    if (this.#piece.length === 0 && !this.#failure && this.#pieces.readInto) return this.#pieces.readInto(room);
    const piece = await this.take(room.length);
    room.set(piece);
    return piece.length;
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    for (let piece = await this.take(Infinity); piece.length > 0; piece = await this.take(Infinity)) yield piece;
  }

  async close(): Promise<void> {
    await this.#source.return?.();
  }
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

export async function fileOf(pieces: Pieces, name: string): Promise<File> {
  const parts: Blob[] = [];
  for await (const piece of pieces) parts.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
  return new File(parts, name);
}

/** Real tables pack 3 to 50 times. What packs far better is all one character, and would only exhaust the memory. */
export function requireCredibleSize(name: string, packed: number, unpacked: number): void {
  if (unpacked > 8e6 && unpacked > 250 * packed)
    throw new ExprismError(`${name}: it unpacks to over 250 times its size, so it holds next to no data.`);
}
