// The parts that figures are put together from. Each returns one self-contained SVG.
import { plot as observablePlot, type PlotOptions } from '@observablehq/plot';
import { type Selection, select } from 'd3';
import type { Frame } from './figure.ts';
import { figureFont, figureFontSize } from './theme.ts';

export type Canvas = Selection<SVGSVGElement, unknown, null, undefined>;

export const cssPixelsPerMm = 96 / 25.4;

/** An estimate, since Node cannot measure text. */
export const textWidth = (text: string, size = figureFontSize) =>
  size * (0.53 * text.length + 0.16 * (text.match(/[A-Z%@mw]/g)?.length ?? 0));

/** Shortens text with an ellipsis until it fits. */
export function fitText(text: string, width: number, size = figureFontSize): string {
  const full = textWidth(text, size);
  return full <= width ? text : `${text.slice(0, Math.max(1, Math.floor((text.length * width) / full) - 1))}…`;
}

/** The margin that the longest of some labels needs. */
export const marginFor = (labels: string[], most: number) =>
  Math.min(most, labels.reduce((widest, label) => Math.max(widest, textWidth(label)), 0) + 16);

/** An empty SVG in the theme, to draw on with d3. */
export function canvas({ document, theme }: Frame, width: number, height: number): Canvas {
  const svg = select<SVGSVGElement, unknown>(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
  svg.attr('width', width).attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
  svg
    .attr('font-family', figureFont)
    .attr('font-size', figureFontSize)
    .attr('fill', theme.ink)
    .attr('color', theme.ink);
  svg.append('rect').attr('width', width).attr('height', height).attr('fill', theme.paper);
  return svg;
}

/** Observable Plot in the theme. Its own legends and titles are HTML: use `legend` and `stack` instead. */
export function plot(frame: Frame, options: PlotOptions): SVGSVGElement {
  const { document, theme, width } = frame;
  const margins = { marginLeft: 54, marginBottom: 42, marginTop: 16, marginRight: 18 };
  const axis = { labelAnchor: 'center', labelArrow: 'none' } as const;
  const svg = observablePlot({
    document,
    width,
    ...(options.margin === undefined && margins),
    ...options,
    x: { ...axis, ...options.x },
    y: { ...axis, ...options.y },
  }) as SVGSVGElement;
  // Attributes in place of Plot's style sheet, which drawing programs ignore.
  svg.querySelector('style')?.remove();
  const root = select(svg).attr('font-family', figureFont).attr('font-size', figureFontSize).attr('color', theme.ink);
  root.attr('style', `--plot-background:${theme.paper};white-space:pre`).attr('overflow', 'visible');
  root
    .insert('rect', ':first-child')
    .attr('width', svg.getAttribute('width'))
    .attr('height', svg.getAttribute('height'))
    .attr('fill', theme.paper);
  // Plot labels its groups, which is not allowed without a role; the figure as a whole has a label.
  root.selectAll('[aria-label]').attr('aria-label', null).attr('aria-description', null);
  return svg;
}

export const sizeOf = (svg: SVGSVGElement) => ({
  width: Number(svg.getAttribute('width')),
  height: Number(svg.getAttribute('height')),
});

/** Lays figures out in rows of so many. */
export function grid(frame: Frame, parts: SVGSVGElement[], columns: number): SVGSVGElement {
  let [left, top, width, height] = [0, 0, 0, 0];
  parts.forEach((part, index) => {
    if (index % columns === 0) [left, top] = [0, height];
    select(part).attr('x', left).attr('y', top);
    left += sizeOf(part).width;
    width = Math.max(width, left);
    height = Math.max(height, top + sizeOf(part).height);
  });
  const svg = canvas(frame, width, height).node() as SVGSVGElement;
  svg.append(...parts);
  return svg;
}

export const stack = (frame: Frame, ...parts: SVGSVGElement[]) => grid(frame, parts, 1);

/** Swatches that wrap to the frame's width. */
export function legend(frame: Frame, names: string[], colourOf: (name: string) => string, title = ''): SVGSVGElement {
  const [indent, lineHeight] = [8, 19];
  let [x, y] = [indent + (title ? textWidth(title) + 16 : 0), 13];
  const entries = names.map((name) => {
    const label = fitText(name, Math.min(frame.width - 40, 300));
    const width = textWidth(label) + 30;
    if (x > indent && x + width > frame.width) [x, y] = [indent, y + lineHeight];
    x += width;
    return { name, label, x: x - width, y };
  });
  const svg = canvas(frame, frame.width, y + 13);
  if (title) svg.append('text').attr('x', indent).attr('y', 17).attr('font-weight', 'bold').text(title);
  for (const entry of entries) {
    const item = svg.append('g').attr('transform', `translate(${entry.x},${entry.y})`);
    item
      .append('rect')
      .attr('y', -5.5)
      .attr('width', 11)
      .attr('height', 11)
      .attr('rx', 2)
      .attr('fill', colourOf(entry.name));
    item.append('text').attr('x', 15).attr('y', 4).text(entry.label);
  }
  return svg.node() as SVGSVGElement;
}

/** A labelled colour bar. `colourAt` takes 0 to 1. */
export function ramp(
  frame: Frame,
  title: string,
  ends: [string, string],
  colourAt: (t: number) => string,
): SVGSVGElement {
  const [steps, step] = [40, 3];
  const svg = canvas(frame, frame.width, 26);
  const left = 8 + textWidth(title) + 14 + textWidth(ends[0]) + 6;
  svg.append('text').attr('x', 8).attr('y', 17).text(title);
  svg
    .append('text')
    .attr('x', left - 6)
    .attr('y', 17)
    .attr('text-anchor', 'end')
    .attr('fill', frame.theme.muted)
    .text(ends[0]);
  svg
    .append('text')
    .attr('x', left + steps * step + 6)
    .attr('y', 17)
    .attr('fill', frame.theme.muted)
    .text(ends[1]);
  for (let i = 0; i < steps; i++) {
    svg
      .append('rect')
      .attr('x', left + i * step)
      .attr('y', 8)
      .attr('width', step + 0.5)
      .attr('height', 10)
      .attr('fill', colourAt(i / (steps - 1)));
  }
  return svg.node() as SVGSVGElement;
}
