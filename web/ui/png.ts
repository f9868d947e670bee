import CRC32 from 'crc-32';
import { cssPixelsPerMm, sizeOf } from '../plot/drawing.ts';
import { svgText } from '../plot/figure.ts';

/** The signature and the IHDR chunk, which every PNG starts with. */
const headerBytes = 33;

/** The pHYs chunk, which a canvas leaves out. Without it, programs take the picture for 72 dpi. */
function resolutionChunk(pixelsPerMetre: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  fields.setUint32(8, pixelsPerMetre);
  fields.setUint32(12, pixelsPerMetre);
  fields.setUint8(16, 1);
  fields.setInt32(17, CRC32.buf(chunk.subarray(4, 17)));
  return chunk;
}

export async function pngOf(svg: SVGSVGElement, dpi: number): Promise<Blob> {
  const { width, height } = sizeOf(svg);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgText(svg)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const pixelsPerMm = dpi / 25.4;
  const scale = pixelsPerMm / cssPixelsPerMm;
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  const parts = [png.slice(0, headerBytes), resolutionChunk(Math.round(1000 * pixelsPerMm)), png.slice(headerBytes)];
  return new Blob(parts, { type: png.type });
}
