import { pointer } from 'd3';

export type Point = [x: number, y: number];

/**
 * A `pointerdown` handler for an <exprism-figure>, whose SVG is replaced at every redraw. A drag starts on any part
 * with a `data-drag` attribute; `onMove` gets that attribute's value and the place in the figure's own pixels.
 */
export const dragging = (onMove: (part: string, at: Point) => void) => (down: PointerEvent) => {
  const figure = down.currentTarget as HTMLElement;
  const part = (down.composedPath()[0] as Element).closest('[data-drag]')?.getAttribute('data-drag');
  if (typeof part !== 'string') return;
  const move = (event: PointerEvent) =>
    onMove(part, pointer(event, figure.shadowRoot?.querySelector('#picture > svg')));
  down.preventDefault();
  figure.setPointerCapture(down.pointerId);
  figure.addEventListener('pointermove', move);
  figure.addEventListener('lostpointercapture', () => figure.removeEventListener('pointermove', move), { once: true });
  move(down);
};
