// Marks for Observable Plot that stay quick with tens of thousands of points: one path for each colour.
import type { RenderFunction, ScaleFunctions } from '@observablehq/plot';
import { extent, group, select } from 'd3';
import { fitText, textWidth } from './text.ts';
import type { Theme } from './theme.ts';

export interface Dot {
  x: number;
  y: number;
  colour: string;
}

type Place = (x: number, y: number) => string;

function paths<Item extends { colour: string }>(
  items: Item[],
  width: number,
  cap: string,
  draw: (item: Item, place: Place) => string,
): RenderFunction {
  return (_index, scales: ScaleFunctions, _values, _dimensions, { document }) => {
    const place: Place = (x, y) => `${Math.round(2 * scales.x?.(x)) / 2} ${Math.round(2 * scales.y?.(y)) / 2}`;
    const layer = select(document.createElementNS('http://www.w3.org/2000/svg', 'g'));
    layer.attr('fill', 'none').attr('stroke-width', width).attr('stroke-linecap', cap);
    for (const [colour, alike] of group(items, (item) => item.colour)) {
      layer
        .append('path')
        .attr('stroke', colour)
        .attr('d', [...new Set(alike.map((item) => draw(item, place)))].join(''));
    }
    return layer.node();
  };
}

/** Colours are laid down in order of first appearance. The plot must state its domains. */
export const dots = (points: Dot[], radius: number) =>
  paths(points, 2 * radius, 'round', ({ x, y }, place) => `M${place(x, y)}h.01`);

/** Upright strokes from `y` to `top`. */
export const strokes = (items: (Dot & { top: number })[], width: number) =>
  paths(items, width, 'butt', ({ x, y, top }, place) => `M${place(x, y)}L${place(x, top)}`);

/** Names above their points: the first so many of each list, leaving out any that would run into an earlier one. */
export function pointNames(
  lists: { x: number; y: number; name: string }[][],
  { ink, paper }: Theme,
  { size = 10, lift = 6, most = 8 } = {},
): RenderFunction {
  return (_index, scales: ScaleFunctions, _values, { width, marginLeft }, { document }) => {
    const placed: { name: string; x: number; y: number; half: number; list: number }[] = [];
    for (const point of lists.flatMap((points, list) => points.map((each) => ({ ...each, list })))) {
      const name = fitText(point.name, (width - marginLeft) / 2, size);
      const half = textWidth(name, size) / 2 + 2;
      const x = Math.max(marginLeft + half, Math.min(width - half, scales.x?.(point.x)));
      const y = Math.max(size, scales.y?.(point.y) - lift);
      const isClear = placed.every(
        (other) => Math.abs(other.y - y) > size || Math.abs(other.x - x) > other.half + half,
      );
      const hasPlace = placed.filter(({ list }) => list === point.list).length < most;
      if (isClear && hasPlace) placed.push({ name, x, y, half, list: point.list });
    }
    const layer = select(document.createElementNS('http://www.w3.org/2000/svg', 'g'));
    layer.attr('font-size', size).attr('fill', ink).attr('pointer-events', 'none');
    layer.attr('stroke', paper).attr('stroke-width', 3).attr('stroke-linejoin', 'round').attr('paint-order', 'stroke');
    for (const { name, x, y } of placed)
      layer.append('text').attr('x', x.toFixed(1)).attr('y', y.toFixed(1)).text(name);
    return layer.node();
  };
}

export const radiusFor = (count: number) => (count > 3000 ? 1.3 : count > 800 ? 2 : count > 150 ? 2.7 : 3.5);

/** The range of the values, with a little room at each end. */
export function domainOf(values: Iterable<number>): [number, number] {
  const [low = 0, high = 0] = extent(values);
  const room = 0.05 * (high - low) || 1;
  return [low - room, high + room];
}
