import { type Remote, transfer, wrap } from 'comlink';
import { startWorker } from '../engine/start-worker.ts';
import type { Frame } from '../plot/figure.ts';
import type { addressOf, Picture } from '../plot/picture.ts';
import workerScript from './picture-worker.ts?worker&url';

/** Long enough to serve a page of figures. Then the worker ends, so that removed elements leave nothing running. */
const idleMilliseconds = 2000;

let compressor: { compress: Remote<typeof addressOf>; worker: Worker; failure: Promise<never> } | undefined;
let waiting = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function stopCompressor(): void {
  compressor?.worker.terminate();
  compressor = undefined;
}

async function compressed(picture: Picture): Promise<string> {
  clearTimeout(idleTimer);
  if (!compressor) {
    const { worker, failure } = startWorker(workerScript, 'A part of this page could not be loaded.');
    compressor = { compress: wrap(worker), worker, failure };
    failure.catch(stopCompressor);
  }
  waiting++;
  try {
    return await Promise.race([compressor.compress(transfer(picture, [picture.data.buffer])), compressor.failure]);
  } finally {
    if (--waiting === 0) idleTimer = setTimeout(stopCompressor, idleMilliseconds);
  }
}

/** Draws with the pictures compressed in a worker, since each would hold up the page. */
export async function drawAside(draw: (frame: Frame) => SVGSVGElement, frame: Frame): Promise<SVGSVGElement> {
  const pictures = new Map<Element, Picture>();
  const svg = draw({ ...frame, fillLater: (image, picture) => pictures.set(image, picture) });
  // Fitting a figure to its height may have drawn it several times.
  for (const [image, picture] of pictures)
    if (svg.contains(image)) image.setAttribute('href', await compressed(picture));
  return svg;
}
