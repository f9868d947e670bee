// Tar, both ways. Many files become one without being copied, which no library that writes streams can do.
import { ExprismError } from '../errors.ts';
import type { DirectFile, Pieces, Tap } from './pieces.ts';

const block = 512;
const padding = (size: number) => (block - (size % block)) % block;
const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).split('\0')[0] ?? '';

export const isTar = (start: Uint8Array) => textOf(start.subarray(257, 262)) === 'ustar';

function headerOf(name: string, size: number, type: string): Uint8Array<ArrayBuffer> {
  const header = new Uint8Array(block);
  const put = (at: number, text: string, room = text.length) =>
    new TextEncoder().encodeInto(text, header.subarray(at, at + room));
  put(0, name, 100);
  put(100, '0000644');
  put(124, size.toString(8).padStart(11, '0'));
  put(148, `        ${type}`);
  put(257, 'ustar  ');
  put(
    148,
    `${header
      .reduce((sum, byte) => sum + byte, 0)
      .toString(8)
      .padStart(6, '0')}\0`,
  );
  return header;
}

/** One file that holds the given ones, so that they can be read, checked and saved as one. */
export function bundleOf(name: string, members: (readonly [path: string, file: File])[]): File {
  const entry = (path: string, body: Blob, type: string) => [
    headerOf(path, body.size, type),
    body,
    new Uint8Array(padding(body.size)),
  ];
  const parts = members.flatMap(([path, file]) => {
    const longName = new Blob([path, '\0']);
    return [...(longName.size > 100 ? entry('././@LongLink', longName, 'L') : []), ...entry(path, file, '0')];
  });
  const bundle: DirectFile = new File([...parts, new Uint8Array(2 * block)], name);
  bundle.members = members;
  return bundle;
}

/** Whatever the caller leaves of a member is passed over. */
export async function* tarMembers(
  tap: Tap,
  name: string,
): AsyncGenerator<{ path: string; size: number; pieces: Pieces }> {
  const damaged = () => new ExprismError(`${name}: the archive is truncated or damaged. Download or copy it again.`);
  let left = 0;
  async function* body() {
    while (left > 0) {
      const piece = await tap.take(left);
      if (piece.length === 0) throw damaged();
      left -= piece.length;
      yield piece;
    }
  }
  const skip = async (count: number) => {
    left = count;
    for await (const _ of body());
  };
  let longName: string | undefined;
  for (let header = await tap.peek(block); header.length > 0 && header[0] !== 0; header = await tap.peek(block)) {
    const field = (at: number, length: number) => textOf(header.subarray(at, at + length));
    const size = Number.parseInt(field(124, 12), 8);
    const [type, folder] = [field(156, 1), field(257, 6) === 'ustar' ? field(345, 155) : ''];
    const path = longName ?? (folder ? `${folder}/${field(0, 100)}` : field(0, 100));
    if (header.length < block || !(size >= 0)) throw damaged();
    await skip(block);
    left = size;
    if ((type === 'L' || type === 'x') && size < 1 << 20) {
      const text = textOf((await tap.peek(size)).subarray(0, size));
      longName = type === 'L' ? text : /^\d+ path=(.*)$/m.exec(text)?.[1];
    } else {
      longName = undefined;
      if (type === '0' || type === '') yield { path: path.replace(/^\.\//, ''), size, pieces: body() };
    }
    await skip(left + padding(size));
  }
}
