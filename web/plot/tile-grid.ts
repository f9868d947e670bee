// A small labelled matrix of coloured tiles: cross-tables, and overviews of groups against features.
import { lab } from 'd3';
import type { Dendrogram } from '../engine/generated/commands.ts';
import { dendrogramPath } from './dendrogram.ts';
import { canvas, fitText, marginFor, textWidth } from './drawing.ts';
import type { Frame } from './figure.ts';

export interface Tile {
  colour: string;
  text?: string;
  tip?: string;
}

export interface TileGrid {
  rows: string[];
  columns: string[];
  tile(row: number, column: number): Tile;
  title?: string;
  /** Each also sets the order of its side. */
  rowTree?: Dendrogram | null | undefined;
  columnTree?: Dendrogram | null | undefined;
  widestTile?: number;
  /** The most of the width that the row labels may take. */
  labelShare?: number;
}

const treeDepth = 36;

export function tileGrid(
  frame: Frame,
  { rows, columns, tile, title, rowTree, columnTree, widestTile = 72, labelShare = 0.3 }: TileGrid,
): SVGSVGElement {
  const { width, theme } = frame;
  const rowOrder = rowTree?.order ?? [...rows.keys()];
  const columnOrder = columnTree?.order ?? [...columns.keys()];
  const labelWidth = marginFor(rows, width * labelShare);
  const widthFrom = (left: number) =>
    Math.min(widestTile, (width - left - 8 - (rowTree ? treeDepth + 4 : 0)) / columns.length);
  const slanted = marginFor(columns, width) - 10 > widthFrom(labelWidth);
  const labelLength = marginFor(columns, 170) - 12;
  // A slanted label reaches to the left of its column.
  const reach = columnOrder
    .slice(0, 3)
    .map((column, at) => 0.72 * Math.min(labelLength, textWidth(columns[column] ?? '')) - at * widthFrom(labelWidth));
  const left = Math.max(labelWidth, ...(slanted ? reach : []));
  const across = widthFrom(left);
  const top = (title ? 28 : 6) + (columnTree ? treeDepth + 4 : 0);
  const below = slanted ? 0.72 * labelLength + 22 : 26;
  const down = frame.height ? Math.max(4, (frame.height - top - below) / rows.length) : rows.length > 20 ? 16 : 24;
  const [right, bottom] = [left + across * columns.length, top + down * rows.length];

  const svg = canvas(frame, width, bottom + below);
  const text = (content: string, x: number, y: number, anchor: string) =>
    svg.append('text').attr('x', x).attr('y', y).attr('text-anchor', anchor).text(content);
  if (title) text(fitText(title, width - 24), 8, 18, 'start').attr('font-weight', 'bold');
  rowOrder.forEach((row, i) => {
    const y = top + i * down;
    text(fitText(rows[row] ?? '', left - 12), left - 7, y + down / 2 + 4, 'end');
    columnOrder.forEach((column, j) => {
      const { colour, text: label, tip } = tile(row, column);
      const x = left + j * across;
      const rect = svg
        .append('rect')
        .attr('x', x)
        .attr('y', y)
        .attr('width', Math.max(1, across - 1))
        .attr('height', down - 1)
        .attr('fill', colour);
      if (tip && frame.select) rect.append('title').text(tip);
      if (!label || textWidth(label) > across - 2) return;
      text(label, x + across / 2, y + down / 2 + 3.5, 'middle')
        .attr('fill', lab(colour).l > 56 ? '#14181f' : '#ffffff')
        .attr('pointer-events', 'none');
    });
  });
  columnOrder.forEach((column, j) => {
    const x = left + (j + 0.5) * across;
    const label = text(fitText(columns[column] ?? '', labelLength), 0, 0, slanted ? 'end' : 'middle');
    label.attr(
      'transform',
      slanted ? `translate(${x + 3},${bottom + 10}) rotate(-45)` : `translate(${x},${bottom + 16})`,
    );
    if (across < 15) label.attr('font-size', Math.max(6, across * 0.8));
  });
  const trees = [
    rowTree && dendrogramPath(rowTree, (along, height) => [right + 3 + height * treeDepth, top + (along + 0.5) * down]),
    columnTree &&
      dendrogramPath(columnTree, (along, height) => [left + (along + 0.5) * across, top - 3 - height * treeDepth]),
  ];
  for (const path of trees)
    if (path) svg.append('path').attr('d', path).attr('fill', 'none').attr('stroke', theme.muted);
  return svg.node() as SVGSVGElement;
}
