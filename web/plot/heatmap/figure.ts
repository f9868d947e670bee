// Heatmaps as figures.
import { max, pointer, range } from 'd3';
import type { Dendrogram } from '../../engine/generated/commands.ts';
import { cellOf, type Matrix } from '../../engine/values.ts';
import { type Canvas, canvas, sizeOf, stack, textWidth } from '../drawing.ts';
import type { Figure, Frame } from '../figure.ts';
import { matrixRows } from '../table.ts';
import { type Hit, hitAt, samplesOf } from './hit.ts';
import { drawKeys } from './keys.ts';
import { clamp, type Layout, layOut, type Viewport } from './layout.ts';
import { namesEveryBlock, paintHeatmap } from './paint.ts';
import { type Axis, type Heatmap, type Scene, sceneOf } from './scene.ts';
import { SvgSurface } from './svg-surface.ts';
import { binned, type Tile } from './tiles.ts';

export type Titles = Pick<Figure, 'name' | 'title' | 'caption'>;

function showTip(svg: Canvas, { theme }: Frame, layout: Layout, [x, y]: [number, number], { lines }: Hit): void {
  const [width, height] = [(max(lines, (line) => textWidth(line)) ?? 0) + 22, 15 * lines.length + 10];
  const left = x + width + 14 > layout.width ? Math.max(0, x - width - 10) : x + 14;
  const tip = svg.append('g').attr('class', 'tip').attr('pointer-events', 'none');
  tip.attr('transform', `translate(${left},${clamp(y + 10, 0, layout.height - height)})`);
  tip
    .append('rect')
    .attr('width', width)
    .attr('height', height)
    .attr('rx', 4)
    .attr('fill', theme.paper)
    .attr('stroke', theme.muted);
  lines.forEach((line, index) => {
    tip
      .append('text')
      .attr('x', 8)
      .attr('y', 17 + 15 * index)
      .attr('font-weight', index === 0 ? 'bold' : null)
      .text(line);
  });
}

function respond(svg: Canvas, frame: Frame, scene: Scene, layout: Layout, tile: Tile): void {
  svg.on('pointermove pointerleave click', (event: PointerEvent) => {
    svg.select('.tip').remove();
    const at = pointer(event, svg.node());
    const hit = event.type === 'pointerleave' ? undefined : hitAt(scene, layout, [tile], at);
    if (hit) showTip(svg, frame, layout, at, hit);
    const samples = hit && samplesOf(scene, hit);
    if (samples && event.type === 'click') frame.select?.(samples, hit.choice?.label ?? '');
  });
}

export interface HeatmapPart {
  viewport?: Viewport;
  marked?: readonly number[];
}

/** The heatmap, or the part of it in a viewport, above its keys. */
export function drawHeatmap(
  frame: Frame,
  heatmap: Heatmap,
  tile: Tile,
  { viewport, marked }: HeatmapPart = {},
): SVGSVGElement {
  const { width, theme, selected } = frame;
  const scene = sceneOf(frame, heatmap);
  const above = (keys: SVGSVGElement) => {
    const height = frame.height && Math.max(1, frame.height - sizeOf(keys).height);
    return { keys, layout: layOut(scene, { width, height, viewport, hasSelection: selected.size > 0 }) };
  };
  const plain = above(drawKeys(frame, scene));
  const { keys, layout } = namesEveryBlock(scene, plain.layout) ? plain : above(drawKeys(frame, scene, true));
  const svg = canvas(frame, width, layout.height);
  paintHeatmap(new SvgSurface(svg, frame, tile), scene, layout, { theme, selected, marked });
  if (frame.select) respond(svg.attr('style', 'image-rendering:pixelated'), frame, scene, layout, tile);
  return stack(frame, svg.node() as SVGSVGElement, keys);
}

/** Where a bin pools several rows or columns, it is named after its first and last. */
function binNames(names: readonly string[], { from, to, bins }: Tile['rows']): string[] {
  const edge = (bin: number) => from + Math.floor((bin * (to - from)) / bins);
  return range(bins).map((bin) => {
    const [first, last] = [names[edge(bin)] ?? '', names[edge(bin + 1) - 1] ?? ''];
    return edge(bin + 1) - edge(bin) === 1 ? first : `mean of ${first} to ${last}`;
  });
}

export function tileFigure(titles: Titles, heatmap: Heatmap, tile: Tile, part?: HeatmapPart): Figure {
  return {
    ...titles,
    draw: (frame) => drawHeatmap(frame, heatmap, tile, part),
    table: () => ({
      name: titles.name,
      title: titles.title,
      columns: [heatmap.rows.noun, ...binNames(heatmap.columns.names, tile.columns)],
      rows: matrixRows(binNames(heatmap.rows.names, tile.rows), tile.values),
    }),
  };
}

/** Names and tracks follow the matrix; blocks follow the order shown. */
export interface MatrixAxis extends Axis {
  /** The matrix's rows or columns to show, first to last. By default the tree's order, or else all as they come. */
  order?: readonly number[];
  /** Over all of them, in place of blocks. */
  tree?: Dendrogram | null;
}

export interface MatrixHeatmap extends Titles, Heatmap {
  values: Matrix;
  rows: MatrixAxis;
  columns: MatrixAxis;
}

function arranged({ names, noun, blocks, tracks = [], tree, order = tree?.order ?? range(names.length) }: MatrixAxis) {
  const shown = <Value>(values: ArrayLike<Value>) => order.map((index) => values[index] as Value);
  const axis: Axis = {
    names: shown(names),
    noun,
    blocks: blocks ?? [{ name: '', size: order.length, tree }],
    tracks: tracks.map(({ text, numbers, ...rest }) =>
      numbers?.length ? { ...rest, numbers: shown(numbers) } : { ...rest, text: shown(text ?? []) },
    ),
  };
  return { axis, order, range: binned(0, order.length, order.length) };
}

/** A heatmap of any matrix. */
export function heatmapFigure({ name, title, caption, values, ...heatmap }: MatrixHeatmap): Figure {
  const [rows, columns] = [arranged(heatmap.rows), arranged(heatmap.columns)];
  const cells = new (values.values instanceof Float64Array ? Float64Array : Float32Array)(
    rows.order.length * columns.order.length,
  );
  let next = 0;
  for (const row of rows.order) for (const column of columns.order) cells[next++] = cellOf(values, row, column);
  const tile = {
    rows: rows.range,
    columns: columns.range,
    values: { rows: rows.order.length, columns: columns.order.length, values: cells },
  };
  return tileFigure({ name, title, caption }, { ...heatmap, rows: rows.axis, columns: columns.axis }, tile);
}
