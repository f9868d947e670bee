// Pixels inside a figure, such as a heatmap's cells. It needs no canvas, and so works in Node.
import { encode } from 'fast-png';

export interface Picture {
  width: number;
  height: number;
  /** Row by row, a position in the palette for each pixel. */
  data: Uint8Array;
  /** Red, green and blue. */
  palette: number[][];
}

function base64Of(bytes: Uint8Array): string {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += 8192)
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  return btoa(chunks.join(''));
}

/** As a PNG in a data address. */
export function addressOf(picture: Picture): string {
  const png = encode({ ...picture, channels: 1 }, { zlib: { level: 1 } });
  return `data:image/png;base64,${base64Of(png)}`;
}
