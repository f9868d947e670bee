// Zooming and panning along one axis.
import { type AxisScale, clamp, type Span } from '../../plot/heatmap/layout.ts';
import type { Run } from '../../plot/heatmap/scene.ts';

/** No row or column grows beyond this many pixels, unless all of them fit. */
const largestCell = 28;

const widthOf = ({ from, to }: Span) => to - from;
const shareAt = (span: Span, scale: AxisScale, pixel: number) =>
  span.from + (widthOf(span) * (pixel - scale.start)) / scale.length;

function spanFrom(from: number, width: number): Span {
  const start = clamp(from, 0, 1 - width);
  return { from: start, to: start + width };
}

const allowedWidth = (span: Span, scale: AxisScale, wanted: number) =>
  Math.min(1, Math.max(wanted, (widthOf(span) * scale.size) / largestCell));

export const isWhole = (span: Span) => widthOf(span) > 1 - 1e-9;

/** What lies at the pixel stays there. */
export function zoomed(span: Span, scale: AxisScale, factor: number, pixel: number): Span {
  const anchor = clamp(pixel, scale.start, scale.end);
  const width = allowedWidth(span, scale, widthOf(span) / factor);
  return spanFrom(shareAt(span, scale, anchor) - (width * (anchor - scale.start)) / scale.length, width);
}

export const panned = (span: Span, scale: AxisScale, pixels: number) =>
  spanFrom(shareAt(span, scale, scale.start + pixels), widthOf(span));

/** Centred on a run, and as close to it as is allowed. */
export function fitted(span: Span, scale: AxisScale, run: Run): Span {
  const [from, to] = [shareAt(span, scale, scale.at(run.from)), shareAt(span, scale, scale.before(run.to))];
  const width = allowedWidth(span, scale, to - from);
  return spanFrom((from + to - width) / 2, width);
}

/** Moved just far enough to show a row or column. */
export function showing(span: Span, scale: AxisScale, index: number): Span {
  return panned(
    span,
    scale,
    Math.min(0, scale.at(index) - scale.start) + Math.max(0, scale.before(index + 1) - scale.end),
  );
}
