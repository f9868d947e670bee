import { transfer, wrap } from 'comlink';
import { startWorker } from '../engine/start-worker.ts';
import type { Frame } from '../plot/figure.ts';
import type { addressOf, Picture } from '../plot/picture.ts';
import workerScript from './picture-worker.ts?worker&url';

/** Draws with the pictures compressed in a worker: at a print's resolution, each would hold up the page. */
export async function drawForFile(draw: (frame: Frame) => SVGSVGElement, frame: Frame): Promise<SVGSVGElement> {
  const pictures = new Map<Element, Picture>();
  const svg = draw({ ...frame, fillLater: (image, picture) => pictures.set(image, picture) });
  // Fitting a figure to its height may have drawn it several times.
  const kept = [...pictures].filter(([image]) => svg.contains(image));
  if (kept.length === 0) return svg;

  const { worker, failure } = startWorker(workerScript, 'A part of this page could not be loaded.');
  const compress = wrap<typeof addressOf>(worker);
  try {
    for (const [image, picture] of kept)
      image.setAttribute('href', await Promise.race([compress(transfer(picture, [picture.data.buffer])), failure]));
  } finally {
    worker.terminate();
  }
  return svg;
}
