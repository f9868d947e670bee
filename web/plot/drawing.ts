// The parts that figures are put together from. Each returns one self-contained SVG.
import { plot as observablePlot, type PlotOptions } from '@observablehq/plot';
import { range, type Selection, select, sum } from 'd3';
import type { Figure, Frame } from './figure.ts';
import { fitLabels, fitText, textWidth, widestOf, wrapText } from './text.ts';
import { figureFont, figureFontSize } from './theme.ts';

export { fitLabels, fitText, textWidth, wrapText };

export type Canvas = Selection<SVGSVGElement, unknown, null, undefined>;

export const cssPixelsPerMm = 96 / 25.4;

/** Of text in the figures' own size. */
export const lineHeight = 13;
/** No plot gets less height than this between its margins, even if the figure then outgrows its frame. */
export const leastPlotHeight = 70;

/** The margin that the longest of some labels needs. */
export const marginFor = (labels: string[], most: number) => Math.min(most, widestOf(labels) + 16);

export interface RowRoom {
  /** The most of the width that the labels may take. */
  share?: number;
  /** The height of a row, where the frame leaves it open. */
  step: number;
  /** The height of all that is not rows. */
  margins?: number;
}

/** Labels for the rows of a figure, on two lines if they need them and there is room, and the space that they take. */
export function rowLabels(
  { width, height }: Frame,
  names: readonly string[],
  { share = 0.42, step, margins = 58 }: RowRoom,
) {
  const offered = height === undefined ? undefined : (height - margins) / names.length;
  const twoLines = 2 * lineHeight + 2;
  const labels = fitLabels(names, share * width - 14, { lines: (offered ?? twoLines) >= twoLines ? 2 : 1 });
  const least = labels.some((label) => label.includes('\n')) ? twoLines : lineHeight;
  const rowHeight = Math.max(least, offered ?? step);
  return { labels, marginLeft: widestOf(labels) + 14, rowHeight, height: margins + rowHeight * names.length };
}

/** Fills a text element with the lines of a label, centred on where one line would be. */
export function writeLines(text: Selection<SVGTextElement, unknown, null, undefined>, label: string): void {
  const lines = label.split('\n');
  if (lines.length === 1) text.text(label);
  else {
    const spans = text.selectAll('tspan').data(lines).join('tspan').text(String);
    spans
      .attr('x', text.attr('x') ?? 0)
      .attr('dy', (_, line) => (line ? 1 : (1 - lines.length) / 2) * (lineHeight - 1));
  }
}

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

const textsOf = (svg: SVGSVGElement, part: string) =>
  [...svg.querySelectorAll(`[aria-label="${part}"] text`)].filter((text) => text.textContent);

/** Plot does not know how long its text is. Of an axis's numbers, this keeps every second or third if all would collide. */
function thinTicks(svg: SVGSVGElement, axis: 'x' | 'y'): void {
  const ticks = textsOf(svg, `${axis}-axis tick label`);
  if (!ticks.every((tick) => /^[−-]?[\d.,]+(e[−+-]?\d+|[%kM])?$/.test(tick.textContent))) return;
  const places = ticks.map((tick) =>
    Number(tick.getAttribute('transform')?.match(/-?[\d.]+/g)?.[axis === 'x' ? 0 : 1]),
  );
  const isTurned = ticks.some((tick) => tick.getAttribute('transform')?.includes('rotate'));
  const lengths = ticks.map((tick) =>
    axis === 'x' && !isTurned ? textWidth(tick.textContent) + 6 : figureFontSize - 1,
  );
  const areClear = (a: number, b: number) =>
    Math.abs((places[a] ?? 0) - (places[b] ?? 0)) >= ((lengths[a] ?? 0) + (lengths[b] ?? 0)) / 2;
  let every = 1;
  while (!range(every, ticks.length, every).every((at) => areClear(at - every, at))) every++;
  for (const [at, tick] of ticks.entries()) if (at % every !== 0) tick.remove();
}

/** Shifts an axis's title, or a number under the x axis, as far as it takes to stay within the figure. */
function keepInside(svg: SVGSVGElement, text: Element, axis: 'x' | 'y'): void {
  const room = axis === 'x' ? sizeOf(svg).width : sizeOf(svg).height;
  const transform = text.getAttribute('transform') ?? '';
  if (text.childElementCount > 0 || (axis === 'x' && transform.includes('rotate'))) return;
  text.textContent = fitText(text.textContent, room - 4);
  const half = textWidth(text.textContent) / 2 + 2;
  const inside = (place: string) => Math.max(half, Math.min(room - half, Number(place)));
  const moved = (_: string, x: string, y: string) => `translate(${axis === 'x' ? [inside(x), y] : [x, inside(y)]})`;
  text.setAttribute('transform', transform.replace(/translate\((.+?),(.+?)\)/, moved));
}

/**
 * Observable Plot in the theme, no lower than its marks and the title of its y axis need.
 * Its own legends and titles are HTML: use `legend` and `stack` instead.
 */
export function plot(frame: Frame, options: PlotOptions): SVGSVGElement {
  const { document, theme, width } = frame;
  const margins = { marginLeft: 54, marginBottom: 42, marginTop: 16, marginRight: 18 };
  const axis = { labelAnchor: 'center', labelArrow: 'none' } as const;
  const { marginTop = options.margin ?? margins.marginTop, marginBottom = options.margin ?? margins.marginBottom } =
    options;
  const least = Math.max(
    marginTop + leastPlotHeight + marginBottom,
    Math.min(240, textWidth(options.y?.label ?? '') + 4),
  );
  const svg = observablePlot({
    document,
    width,
    ...(options.margin === undefined && margins),
    ...options,
    ...(frame.height !== undefined && { height: Math.max(least, options.height ?? frame.height) }),
    x: { ...axis, ...options.x },
    y: { ...axis, ...options.y },
  }) as SVGSVGElement;
  for (const text of [...textsOf(svg, 'x-axis label'), ...textsOf(svg, 'x-axis tick label')])
    keepInside(svg, text, 'x');
  for (const text of textsOf(svg, 'y-axis label')) keepInside(svg, text, 'y');
  thinTicks(svg, 'x');
  thinTicks(svg, 'y');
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

/** A drawing above its keys, in the height that they leave. */
export function withKeys(frame: Frame, keys: SVGSVGElement[], draw: (frame: Frame) => SVGSVGElement): SVGSVGElement {
  const height = frame.height && Math.max(1, frame.height - sum(keys, (key) => sizeOf(key).height));
  return stack(frame, draw({ ...frame, height }), ...keys);
}

const indent = 8;

/** Swatches that wrap to the frame's width. */
export function legend(frame: Frame, names: string[], colourOf: (name: string) => string, title = ''): SVGSVGElement {
  const step = 17;
  const heading = fitText(title, frame.width - 2 * indent, figureFontSize, 'bold');
  let [x, y] = [indent + (title ? textWidth(heading, figureFontSize, 'bold') + 10 : 0), 13];
  const entries = fitLabels(names, Math.min(frame.width - indent - 19, 400), { lines: 2 }).map((label, index) => {
    const [width, isTall] = [15 + widestOf([label]), label.includes('\n')];
    if (x > indent && (isTall || x + width > frame.width - 2)) [x, y] = [indent, y + step];
    const entry = { name: names[index] as string, label, x, y: isTall ? y + lineHeight / 2 : y };
    [x, y] = isTall ? [frame.width, y + lineHeight] : [x + width + 14, y];
    return entry;
  });
  const svg = canvas(frame, frame.width, y + 13);
  if (title) svg.append('text').attr('x', indent).attr('y', 17).attr('font-weight', 'bold').text(heading);
  for (const entry of entries) {
    const item = svg.append('g').attr('transform', `translate(${entry.x},${entry.y})`);
    item
      .append('rect')
      .attr('y', -5.5)
      .attr('width', 11)
      .attr('height', 11)
      .attr('rx', 2)
      .attr('fill', colourOf(entry.name));
    item.append('text').attr('x', 15).attr('y', 4).call(writeLines, entry.label);
  }
  return svg.node() as SVGSVGElement;
}

/** A labelled colour bar, which shortens before its title does. `colourAt` takes 0 to 1. */
export function ramp(
  frame: Frame,
  title: string,
  ends: [string, string],
  colourAt: (t: number) => string,
): SVGSVGElement {
  const [steps, shortest, longest] = [40, 50, 120];
  const room = frame.width - indent - textWidth(ends.join('')) - 30;
  const heading = fitText(title, room - shortest);
  const length = Math.max(shortest, Math.min(longest, room - textWidth(heading)));
  const left = indent + textWidth(heading) + 14 + textWidth(ends[0]) + 6;
  const svg = canvas(frame, frame.width, 26);
  const text = (content: string, x: number) => svg.append('text').attr('x', x).attr('y', 17).text(content);
  text(heading, indent);
  text(ends[0], left - 6)
    .attr('text-anchor', 'end')
    .attr('fill', frame.theme.muted);
  text(ends[1], left + length + 6).attr('fill', frame.theme.muted);
  for (let i = 0; i < steps; i++) {
    svg
      .append('rect')
      .attr('x', left + (i * length) / steps)
      .attr('y', 8)
      .attr('width', length / steps + 0.5)
      .attr('height', 10)
      .attr('fill', colourAt(i / (steps - 1)));
  }
  return svg.node() as SVGSVGElement;
}

/**
 * A figure in its frame's height, or else in the least that holds it.
 * One that is given too little comes out higher; given that, panels that share it evenly may ask for a little more.
 */
export function drawFitted(figure: Pick<Figure, 'draw'>, frame: Frame): SVGSVGElement {
  const mostTries = 30;
  for (let tries = 1, asked = frame.height; ; tries++) {
    const svg = figure.draw({ ...frame, height: asked });
    const { height } = sizeOf(svg);
    if (!asked || height <= asked + 1 || tries === mostTries) return svg;
    asked = Math.ceil(height);
  }
}
