// Where everything goes, in pixels.
import { marginFor } from '../drawing.ts';
import type { Run, Scene, Side, SideName } from './scene.ts';

export type Box = [x: number, y: number, width: number, height: number];

/** The part of an axis that is in view, as shares of the whole. */
export type Span = Run;
export type Viewport = Record<SideName, Span>;
export const wholeViewport: Viewport = { rows: { from: 0, to: 1 }, columns: { from: 0, to: 1 } };

/** Names are written from this many pixels a row or column. */
export const labelledSize = 8;
/** So few rows are always named, even if the figure then outgrows its frame. */
const alwaysNamed = 50;
export const trackDepth = 13;

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Places rows or columns along their axis. Gaps keep their width at any zoom. */
export class AxisScale {
  readonly start: number;
  readonly length: number;
  /** Of one row or column. */
  readonly size: number;
  readonly visible: Run;
  readonly #blocks: Run[];
  readonly #gap: number;
  readonly #origin: number;

  constructor(blocks: Run[], start: number, length: number, span: Span) {
    const whole = length / (span.to - span.from);
    this.start = start;
    this.length = length;
    this.#blocks = blocks;
    this.#gap = Math.min(5, (0.1 * length) / blocks.length);
    this.#origin = start - span.from * whole;
    this.size = (whole - this.#gap * (blocks.length - 1)) / (blocks.at(-1)?.to ?? 1);
    this.visible = { from: this.indexAt(start), to: this.indexAt(start + length - 1e-6) + 1 };
  }

  get end(): number {
    return this.start + this.length;
  }

  /** The leading edge of a row or column; a fraction leads into it. */
  at(index: number): number {
    const block = this.#blocks.findLastIndex(({ from }) => from <= index);
    return this.#origin + index * this.size + block * this.#gap;
  }

  /** The trailing edge of the row or column before this one. */
  before(index: number): number {
    return this.at(index - 1) + this.size;
  }

  /** The row or column at a pixel, or else the one before the gap or at the end. */
  indexAt(pixel: number): number {
    const offsetIn = (block: number) => (pixel - this.#origin - block * this.#gap) / this.size;
    const block = Math.max(
      0,
      this.#blocks.findLastIndex(({ from }, each) => from <= offsetIn(each)),
    );
    return clamp(Math.floor(offsetIn(block)), 0, (this.#blocks[block]?.to ?? 1) - 1);
  }

  /** The visible parts of a run, cut at the gaps. */
  pieces(run: Run = this.visible): Run[] {
    return this.#blocks
      .map(({ from, to }) => ({
        from: Math.max(from, run.from, this.visible.from),
        to: Math.min(to, run.to, this.visible.to),
      }))
      .filter(({ from, to }) => from < to);
  }
}

/** A strip along an axis, by its distance from the top or the left. */
export interface Band {
  start: number;
  depth: number;
}

export interface SideLayout extends Record<'tree' | 'blocks' | 'tracks' | 'selection' | 'labels', Band> {
  scale: AxisScale;
  /** The part of a band between two pixels along the axis. */
  box(from: number, to: number, band: Band): Box;
  point(along: number, across: number): [x: number, y: number];
}

export interface Layout extends Record<SideName, SideLayout> {
  width: number;
  height: number;
  cells: Box;
}

export interface Room {
  width: number;
  /** By default, enough to name each row, within reason. */
  height?: number | undefined;
  viewport?: Viewport | undefined;
  /** Keeps room for names and the selection even while none are shown, so that nothing shifts. */
  steady?: boolean;
  hasSelection?: boolean;
}

function bandsOf(side: Side, treeDepth: number, showsSelection: boolean) {
  let end = 1;
  const next = (depth: number): Band => {
    end += depth;
    return { start: end - depth, depth };
  };
  return {
    tree: next(side.treeHeight > 0 ? treeDepth : 0),
    blocks: next(side.blocks.some(({ name }) => name) ? 22 : 0),
    tracks: next(side.tracks.length * trackDepth),
    selection: next(showsSelection && side.noun === 'sample' ? 9 : 2),
    end,
  };
}

const longestNames = new WeakMap<readonly string[], string[]>();

/** Measuring 20,000 names for each frame would be too slow. */
function longestOf(names: readonly string[]): string[] {
  const longest = longestNames.get(names) ?? names.toSorted((a, b) => b.length - a.length).slice(0, 20);
  longestNames.set(names, longest);
  return longest;
}

export function layOut(
  scene: Scene,
  { width, height, viewport = wholeViewport, steady = false, hasSelection = false }: Room,
): Layout {
  const shown = (side: SideName) => scene[side].names.length * (viewport[side].to - viewport[side].from);
  const trackNames = (side: SideName) => scene[side].tracks.map(({ name }) => name);
  const left = bandsOf(scene.rows, Math.min(70, width / 8), steady || hasSelection);
  const top = bandsOf(scene.columns, 48, steady || hasSelection);
  const wanted = clamp(13 * shown('rows'), Math.min(26 * shown('rows'), 130), shown('rows') <= 70 ? 700 : 440);
  const marginOf = (side: SideName, room: number, other: SideName, most: number) => {
    const named = steady || room / shown(side) >= labelledSize;
    const forTracks = marginFor(trackNames(other), Math.min(most, Math.max(100, width / 4)));
    return Math.max(24, forTracks, marginFor(named ? longestOf(scene[side].names) : [], most));
  };
  const gaps = 5 * scene.rows.blocks.length;
  const least = steady
    ? 20
    : shown('rows') <= alwaysNamed
      ? Math.max(40, (labelledSize + 1) * shown('rows') + gaps)
      : 80;
  const downFor = (bottom: number) => Math.max(least, height ? height - top.end - bottom : wanted);
  const right = marginOf('rows', downFor(24), 'columns', steady ? 130 : Math.min(280, 0.42 * width));
  const across = Math.max(20, width - left.end - right);
  const bottom = marginOf('columns', across, 'rows', steady ? 76 : Math.min(140, (height ?? 560) / 4));
  const down = downFor(bottom);
  return {
    width,
    height: Math.ceil(top.end + down + bottom),
    cells: [left.end, top.end, across, down],
    rows: {
      ...left,
      labels: { start: left.end + across, depth: right },
      scale: new AxisScale(scene.rows.blocks, top.end, down, viewport.rows),
      box: (from, to, { start, depth }) => [start, from, depth, to - from],
      point: (along, across) => [across, along],
    },
    columns: {
      ...top,
      labels: { start: top.end + down, depth: bottom },
      scale: new AxisScale(scene.columns.blocks, left.end, across, viewport.columns),
      box: (from, to, { start, depth }) => [from, start, to - from, depth],
      point: (along, across) => [along, across],
    },
  };
}

export function boxOf({ rows, columns }: Layout, down: Run, across: Run): Box {
  const [x, y] = [columns.scale.at(across.from), rows.scale.at(down.from)];
  return [x, y, columns.scale.before(across.to) - x, rows.scale.before(down.to) - y];
}
