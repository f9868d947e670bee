// Marks for Observable Plot that stay quick with tens of thousands of points: one path for each colour.
import type { RenderFunction, ScaleFunctions } from '@observablehq/plot';
import { extent, group, select } from 'd3';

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

export const radiusFor = (count: number) => (count > 3000 ? 1.3 : count > 800 ? 2 : count > 150 ? 2.7 : 3.5);

/** The range of the values, with a little room at each end. */
export function domainOf(values: Iterable<number>): [number, number] {
  const [low = 0, high = 0] = extent(values);
  const room = 0.05 * (high - low) || 1;
  return [low - room, high + room];
}
