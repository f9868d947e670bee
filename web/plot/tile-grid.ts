// A small labelled matrix of coloured tiles: cross-tables, and overviews of groups against features.
import { lab, max } from 'd3';
import type { Dendrogram } from '../engine/generated/commands.ts';
import { dendrogramPath } from './dendrogram.ts';
import { canvas, fitLabels, fitText, lineHeight, rowLabels, textWidth, writeLines } from './drawing.ts';
import type { Frame } from './figure.ts';
import { widestOf } from './text.ts';
import { figureFontSize, leastFontSize } from './theme.ts';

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

const slant = Math.SQRT1_2;

/** Level if they fit their columns on two lines; else slanted; else, where a slant would leave the figure, upright. */
function columnLabels(names: string[], left: number, across: number) {
  const level = fitLabels(names, across - 4, { lines: 2 });
  if (!level.some((label) => label.includes('…'))) {
    const lines = max(level, (label) => label.split('\n').length) ?? 1;
    return { labels: level, angle: 0, size: figureFontSize, depth: 13 + lines * lineHeight };
  }
  const size = Math.max(leastFontSize, Math.min(figureFontSize, across - 1));
  const labels = fitLabels(names, 170, { size });
  const reachesOut = labels.some((label, at) => slant * (textWidth(label, size) + size) > left + (at + 0.5) * across);
  const isUpright = reachesOut || slant * across < size;
  return { labels, angle: isUpright ? -90 : -45, size, depth: 16 + widestOf(labels, size) * (isUpright ? 1 : slant) };
}

export function tileGrid(
  frame: Frame,
  { rows, columns, tile, title, rowTree, columnTree, widestTile = 72, labelShare = 0.38 }: TileGrid,
): SVGSVGElement {
  const { width, theme } = frame;
  const rowOrder = rowTree?.order ?? [...rows.keys()];
  const columnOrder = columnTree?.order ?? [...columns.keys()];
  const treeDepth = Math.min(36, width / 16);
  const top = (title ? 28 : 6) + (columnTree ? treeDepth + 4 : 0);
  const room = width - 8 - (rowTree ? treeDepth + 4 : 0);
  const tiles = rowOrder.map((row) => columnOrder.map((column) => tile(row, column)));
  const widest = widestOf(
    tiles.flat().map(({ text = '' }) => text),
    1,
  );
  // The row labels give way a little for the tiles' text, and further for the names of the columns.
  const shareLeft = (tileWidth: number) => Math.min(labelShare, (room - tileWidth * columns.length) / width);
  const forText = shareLeft(leastFontSize * widest + 2);
  const share = Math.max(0.2, Math.min(forText >= 0.3 ? forText : labelShare, shareLeft(leastFontSize + 1)));
  const left = Math.min(share * width, widestOf(rows) + 14);
  const across = Math.min(widestTile, (room - left) / columns.length);
  const below = columnLabels(
    columnOrder.map((column) => columns[column] ?? ''),
    left,
    across,
  );
  const step = rows.length > 20 ? 16 : 24;
  const { labels, rowHeight: down } = rowLabels(frame, rows, { share, step, margins: top + below.depth });
  const [right, bottom] = [left + across * columns.length, top + down * rows.length];
  const size = Math.max(leastFontSize, Math.min(figureFontSize, Math.floor((across - 3) / widest)));

  const svg = canvas(frame, width, bottom + below.depth);
  const text = (content: string, x: number, y: number, anchor: string) =>
    svg.append('text').attr('x', x).attr('y', y).attr('text-anchor', anchor).call(writeLines, content);
  if (title) text(fitText(title, width - 16, figureFontSize, 'bold'), 8, 18, 'start').attr('font-weight', 'bold');
  rowOrder.forEach((row, i) => {
    const y = top + i * down;
    text(labels[row] ?? '', left - 7, y + down / 2 + 4, 'end');
    tiles[i]?.forEach(({ colour, text: label, tip }, j) => {
      const x = left + j * across;
      const rect = svg
        .append('rect')
        .attr('x', x)
        .attr('y', y)
        .attr('width', Math.max(1, across - 1))
        .attr('height', down - 1)
        .attr('fill', colour);
      if (tip && frame.select) rect.append('title').text(tip);
      if (!label || size * widest > across - 1) return;
      text(label, x + (across - 1) / 2, y + down / 2 + 0.3 * size, 'middle')
        .attr('font-size', size)
        .attr('fill', lab(colour).l > 56 ? '#14181f' : '#ffffff')
        .attr('pointer-events', 'none');
    });
  });
  below.labels.forEach((label, j) => {
    const x = left + (j + 0.5) * across;
    if (below.angle === 0) text(label, x, bottom + 8 + 6 * label.split('\n').length, 'middle');
    else {
      text(label, 0, 0.35 * below.size, 'end')
        .attr('font-size', below.size)
        .attr('transform', `translate(${x},${bottom + 6}) rotate(${below.angle})`);
    }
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
