// What lies under the pointer.
import { range } from 'd3';
import { cellOf } from '../../engine/values.ts';
import { branchAt } from '../dendrogram.ts';
import { counted, number } from '../words.ts';
import { type Band, type Layout, trackDepth } from './layout.ts';
import type { Run, Scene, Side, SideName } from './scene.ts';
import { binOf, isExact, type Tile } from './tiles.ts';

export interface Hit {
  /** The first names the thing; the rest describe it. */
  lines: string[];
  cell?: { row: number; column: number };
  /** The rows or columns that a click would choose. */
  choice?: { side: SideName; items: number[]; label: string };
}

const holds = ({ from, to }: Run, index: number) => index >= from && index < to;

function aboutItem({ blocks, tracks }: Side, index: number): string[] {
  const group = blocks.find((block) => holds(block, index))?.name;
  return [
    ...(group ? [`Group: ${group}`] : []),
    ...tracks.map(({ name, labelAt }) => `${name}: ${labelAt(index) || 'missing'}`),
  ];
}

export function cellHit(scene: Scene, tiles: readonly Tile[], row: number, column: number): Hit {
  const tile = tiles.findLast(({ rows, columns }) => holds(rows, row) && holds(columns, column));
  const lines = [`${scene.rows.names[row]} in ${scene.columns.names[column]}`];
  if (tile) {
    const { label, steps, low, high } = scene.colours;
    const value = cellOf(tile.values, binOf(tile.rows, row), binOf(tile.columns, column));
    const step = steps?.[Math.round(((steps.length - 1) * (value - low)) / (high - low))];
    const pooled = isExact(tile.rows) && isExact(tile.columns) ? '' : ' (mean with its neighbours)';
    lines.push(`${label}: ${Number.isNaN(value) ? 'missing' : (step ?? number(value))}${pooled}`);
  }
  const side = scene.rows.noun === 'sample' ? 'rows' : 'columns';
  const index = side === 'rows' ? row : column;
  const choice = { side, items: [index], label: scene[side].names[index] ?? '' } as const;
  return {
    lines: [...lines, ...aboutItem(scene[side], index)],
    cell: { row, column },
    choice: { ...choice, items: [index] },
  };
}

function sideHit(scene: Scene, layout: Layout, name: SideName, along: number, across: number): Hit | undefined {
  const side = scene[name];
  const { scale, tree, blocks, tracks, labels } = layout[name];
  const within = ({ start, depth }: Band) => across >= start && across < start + depth;
  const chosen = (label: string, items: number[]) => ({
    lines: [label, counted(items.length, side.noun)],
    choice: { side: name, items, label },
  });
  const index = scale.indexAt(along);
  const block = side.blocks.find((each) => holds(each, index));
  if (within(tree) && block?.branches) {
    const { from, to } = branchAt(
      block.branches,
      index,
      side.treeHeight * (1 - (across - tree.start + 2) / tree.depth),
    );
    return chosen('Branch', range(from, to));
  }
  if (within(blocks) && block?.name) {
    // Where groups overlap, a block holds only the members that no earlier group has taken.
    const runs = scene.outlines.find((group) => group.name === block.name)?.[name] ?? [block];
    return chosen(
      block.name,
      runs.flatMap(({ from, to }) => range(from, to)),
    );
  }
  const track = within(tracks) ? side.tracks[Math.floor((across - tracks.start) / trackDepth)] : undefined;
  if (track && !(track.key && 'ends' in track.key)) {
    const level = track.labelAt(index);
    return chosen(
      `${track.name}: ${level || 'missing'}`,
      range(side.names.length).filter((each) => track.labelAt(each) === level),
    );
  }
  if (!track && !within(labels)) return undefined;
  const label = side.names[index] ?? '';
  return { ...chosen(label, [index]), lines: [label, ...aboutItem(side, index)] };
}

export function hitAt(scene: Scene, layout: Layout, tiles: readonly Tile[], [x, y]: [number, number]): Hit | undefined {
  const [rows, columns] = [layout.rows.scale, layout.columns.scale];
  const [besideRows, besideColumns] = [y >= rows.start && y < rows.end, x >= columns.start && x < columns.end];
  if (besideRows && besideColumns) return cellHit(scene, tiles, rows.indexAt(y), columns.indexAt(x));
  if (besideRows) return sideHit(scene, layout, 'rows', y, x);
  return besideColumns ? sideHit(scene, layout, 'columns', x, y) : undefined;
}

/** The samples that a click would select; undefined if it is not on any. */
export function samplesOf(scene: Scene, { choice }: Hit): string[] | undefined {
  const side = choice && scene[choice.side];
  return side?.noun === 'sample' ? choice?.items.map((item) => side.names[item] ?? '') : undefined;
}
