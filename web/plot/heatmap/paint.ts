// Paints a heatmap on any surface. The work follows the pixels in view, not the size of the matrix.

import { type Branches, childrenOf } from '../dendrogram.ts';
import { fitLabels, fitText, textWidth } from '../drawing.ts';
import { leastFontSize, type Theme } from '../theme.ts';
import { counted } from '../words.ts';
import {
  type AxisScale,
  type Band,
  type Box,
  boxOf,
  clamp,
  type Layout,
  labelledSize,
  type SideLayout,
  trackDepth,
} from './layout.ts';
import { type Run, type Scene, type Side, type SideName, sideNames } from './scene.ts';

export type Line = [x: number, y: number][];

export interface TextStyle {
  colour: string;
  size: number;
  anchor: 'start' | 'middle' | 'end';
  /** Runs up the page. */
  turned?: boolean;
  bold?: boolean;
}

export interface Surface {
  clipped(box: Box, paint: () => void): void;
  boxes(boxes: Box[], colour: string): void;
  lines(lines: Line[], colour: string, width: number): void;
  /** Centred vertically on the point. */
  text(text: string, at: [x: number, y: number], style: TextStyle): void;
  cells(scene: Scene, layout: Layout): void;
}

export interface Emphasis {
  theme: Theme;
  selected: ReadonlySet<string>;
  /** Rows that are named however small they are. */
  marked?: readonly number[] | undefined;
}

export const cornersOf = ([x, y, width, height]: Box): Line => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

/** The visible runs of equal value, looking at no more than three items a pixel. */
function runsBy<Value>(
  scale: AxisScale,
  valueAt: (index: number) => Value | undefined,
  step = Math.ceil(1 / (3 * scale.size)),
) {
  const runs = new Map<Value, Run[]>();
  for (const piece of scale.pieces()) {
    for (let from = piece.from, to = from; from < piece.to; from = to) {
      const value = valueAt(from);
      do to = Math.min(piece.to, to + step);
      while (to < piece.to && valueAt(to) === value);
      if (value === undefined) continue;
      if (!runs.has(value)) runs.set(value, []);
      runs.get(value)?.push({ from, to });
    }
  }
  return runs;
}

/** Branches narrower than two pixels become one line. */
function treeLines(branches: Branches, tallest: number, { scale, tree, point }: SideLayout): Line[] {
  const level = (node: number) => tree.start + (tree.depth - 2) * (1 - (branches.height[node] ?? 0) / tallest) + 1;
  const along = (node: number) => scale.at(branches.centre[node] ?? 0);
  const lines: Line[] = [];
  const pending = [branches.height.length - 1];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const [from, to] = [branches.from[node] ?? 0, branches.to[node] ?? 0];
    const [left, right] = childrenOf(branches, node);
    if (left === undefined || right === undefined || to <= scale.visible.from || from >= scale.visible.to) continue;
    if ((to - from) * scale.size < 2) {
      lines.push([point(along(node), level(node)), point(along(node), tree.start + tree.depth - 1)]);
    } else {
      lines.push([
        point(along(left), level(left)),
        point(along(left), level(node)),
        point(along(right), level(node)),
        point(along(right), level(right)),
      ]);
      pending.push(left, right);
    }
  }
  return lines;
}

/** The pixels of a run that are in view. */
const extentOf = (scale: AxisScale, { from, to }: Run) =>
  [Math.max(scale.start, scale.at(from)), Math.min(scale.end, scale.before(to))] as const;

/** "Bicluster 7" becomes "7" where it does not fit, and a stump that would say nothing is left out. */
function blockLabel({ blocks }: Side, block: number, room: number): string | undefined {
  const names = blocks.map(({ name }) => name);
  const name = names[block] ?? '';
  const whole = [name, name.match(/^\S+ (\d+)$/)?.[1]].find((choice) => choice && textWidth(choice, 11) <= room);
  return whole ?? (room > 80 ? fitLabels(names, room - 4, { size: 11 })[block] : undefined);
}

/** Whether every named block in view has room for its whole name. */
export const namesEveryBlock = (scene: Scene, layout: Layout) =>
  sideNames.every((side) =>
    scene[side].blocks.every((block) => {
      const [from, to] = extentOf(layout[side].scale, block);
      return to <= from || textWidth(block.name, 11) <= to - from;
    }),
  );

class SidePainter {
  readonly #surface: Surface;
  readonly #side: Side;
  readonly #layout: SideLayout;
  readonly #emphasis: Emphasis;
  readonly #isRows: boolean;
  /** Of the other side's names. */
  readonly #otherLabels: Band;

  constructor(surface: Surface, scene: Scene, layout: Layout, name: SideName, emphasis: Emphasis) {
    this.#surface = surface;
    this.#side = scene[name];
    this.#layout = layout[name];
    this.#emphasis = emphasis;
    this.#isRows = name === 'rows';
    this.#otherLabels = layout[this.#isRows ? 'columns' : 'rows'].labels;
  }

  paint(): void {
    const { scale, box, selection } = this.#layout;
    this.#surface.clipped(box(scale.start, scale.end, { start: 0, depth: selection.start + selection.depth }), () => {
      this.#blocks();
      this.#tracks();
      this.#selection();
    });
    this.#trackNames();
    if (scale.size >= labelledSize) this.#names();
    else this.#count();
  }

  #fill(runs: Run[], band: Band, colour: string, least = 0): void {
    const { scale, box } = this.#layout;
    this.#surface.boxes(
      runs.map(({ from, to }) => box(scale.at(from), Math.max(scale.before(to), scale.at(from) + least), band)),
      colour,
    );
  }

  #blocks(): void {
    const { scale, blocks: band, point } = this.#layout;
    const { ink, muted } = this.#emphasis.theme;
    for (const [position, block] of this.#side.blocks.entries()) {
      if (block.branches)
        this.#surface.lines(treeLines(block.branches, this.#side.treeHeight || 1, this.#layout), muted, 0.8);
      const [from, to] = extentOf(scale, block);
      if (!block.name || to <= from) continue;
      this.#fill(scale.pieces(block), { start: band.start + band.depth - 6, depth: 5 }, block.colour);
      const style = { colour: ink, size: 11, anchor: 'middle', turned: this.#isRows } as const;
      const label = blockLabel(this.#side, position, to - from);
      if (label) this.#surface.text(label, point((from + to) / 2, band.start + 9), style);
    }
  }

  #tracks(): void {
    this.#side.tracks.forEach(({ colours }, position) => {
      const band = { start: this.#layout.tracks.start + position * trackDepth + 1, depth: trackDepth - 2 };
      for (const [colour, runs] of runsBy(this.#layout.scale, (index) => colours[index]))
        this.#fill(runs, band, colour);
    });
  }

  #selection(): void {
    const { selected, theme } = this.#emphasis;
    if (this.#side.noun !== 'sample' || selected.size === 0) return;
    const runs = runsBy(this.#layout.scale, (index) => selected.has(this.#side.names[index] ?? ''), 1).get(true);
    this.#fill(runs ?? [], { start: this.#layout.selection.start + 1, depth: 6 }, theme.ink, 1.5);
  }

  /** They stand in line with the other side's names. */
  #trackNames(): void {
    const { scale, tracks, point } = this.#layout;
    const style = {
      colour: this.#emphasis.theme.ink,
      size: 11,
      anchor: this.#isRows ? 'end' : 'start',
      turned: this.#isRows,
    } as const;
    const names = this.#side.tracks.map(({ name }) => name);
    for (const [position, label] of fitLabels(names, this.#otherLabels.depth - 8, { size: 11 }).entries())
      this.#surface.text(label, point(scale.end + 6, tracks.start + (position + 0.5) * trackDepth), style);
  }

  #name(text: string, along: number, size: number, stands: boolean): void {
    const { labels, point } = this.#layout;
    const { ink, accent } = this.#emphasis.theme;
    const anchor = this.#isRows ? 'start' : 'end';
    this.#surface.text(text, point(along, labels.start + 6), {
      colour: stands ? accent : ink,
      size,
      anchor,
      turned: !this.#isRows,
      bold: stands,
    });
  }

  get #marked(): readonly number[] {
    return (this.#isRows && this.#emphasis.marked) || [];
  }

  #names(): void {
    const { scale, labels } = this.#layout;
    const { names, noun } = this.#side;
    const { from, to } = scale.visible;
    const size = clamp(scale.size - 1, leastFontSize, 11);
    for (const [place, label] of fitLabels(names.slice(from, to), labels.depth - 8, { size }).entries()) {
      const index = from + place;
      const along = scale.at(index + 0.5);
      const stands =
        this.#marked.includes(index) || (noun === 'sample' && this.#emphasis.selected.has(names[index] ?? ''));
      if (along > scale.start + 2 && along < scale.end - 2) this.#name(label, along, size, stands);
    }
  }

  /** In place of names that do not fit. */
  #count(): void {
    const { scale, labels, point, box } = this.#layout;
    const { accent, muted } = this.#emphasis.theme;
    const marked = this.#marked.filter((index) => index >= scale.visible.from && index < scale.visible.to);
    let free = 0;
    for (const index of marked) {
      const along = scale.at(index + 0.5);
      this.#surface.boxes([box(along - 0.75, along + 0.75, { start: labels.start, depth: 4 })], accent);
      if (along < free) continue;
      this.#name(fitText(this.#side.names[index] ?? '', labels.depth - 8, 11, 'bold'), along, 11, true);
      free = along + 11;
    }
    if (marked.length > 0) return;
    const text = counted(scale.visible.to - scale.visible.from, this.#side.noun);
    this.#surface.text(text, point(scale.start + scale.length / 2, labels.start + 13), {
      colour: muted,
      size: 11,
      anchor: 'middle',
      turned: this.#isRows,
    });
  }
}

function paintOutlines(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
  // Slivers would be all outline.
  const wideEnough = (runs: Run[], { size, visible }: AxisScale) =>
    runs.filter(
      ({ from, to }) => (runs.length === 1 || (to - from) * size >= 6) && to > visible.from && from < visible.to,
    );
  for (const { colour, rows, columns } of scene.outlines) {
    const across = wideEnough(columns, layout.columns.scale);
    const lines = wideEnough(rows, layout.rows.scale).flatMap((down) =>
      across.map((run) => cornersOf(boxOf(layout, down, run))),
    );
    surface.lines(lines, theme.paper, 3.5);
    surface.lines(lines, colour, 2);
  }
}

export function paintHeatmap(surface: Surface, scene: Scene, layout: Layout, emphasis: Emphasis): void {
  const [x, y, width, height] = layout.cells;
  surface.clipped(layout.cells, () => surface.cells(scene, layout));
  surface.clipped([x - 1, y - 1, width + 2, height + 2], () => paintOutlines(surface, scene, layout, emphasis.theme));
  for (const name of sideNames) new SidePainter(surface, scene, layout, name, emphasis).paint();
}
