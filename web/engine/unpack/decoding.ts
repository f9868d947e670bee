// Text in any of the encodings that spreadsheets save becomes UTF-8. chardet names the encoding.
import { Tap } from './pieces.ts';

const encodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];

export async function asUtf8(tap: Tap): Promise<Tap> {
  const start = await tap.peek(1 << 20);
  // Plain ASCII tells chardet nothing, so it is shown the part from the first other byte on.
  const first = new TextDecoder('utf-8', { ignoreBOM: true }).decode(start).search(/[\x80-\uFFFF]/);
  if (first < 0) return tap;
  const { analyse } = await import('chardet');
  const found = analyse(start.subarray(first, first + 4096)).find(({ name }) => encodings.includes(name));
  if (found?.name === 'UTF-8') return tap;
  const decoder = new (await import('@exodus/bytes/encoding-lite.js')).TextDecoder(found?.name ?? 'windows-1252');
  async function* decoded() {
    for await (const piece of tap.rest()) yield new TextEncoder().encode(decoder.decode(piece, { stream: true }));
  }
  return new Tap(decoded());
}
