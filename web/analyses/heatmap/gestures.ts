// What the pointer, the wheel and the keys do to a heatmap.
import { pointer, range } from 'd3';
import { cellHit, type Hit, hitAt, samplesOf } from '../../plot/heatmap/hit.ts';
import { clamp, type Layout, type Span, type Viewport, wholeViewport } from '../../plot/heatmap/layout.ts';
import { type Run, type Scene, type SideName, sideNames } from '../../plot/heatmap/scene.ts';
import type { Tile } from '../../plot/heatmap/tiles.ts';
import { fitted, isWhole, panned, showing, zoomed } from './spans.ts';

type Point = [x: number, y: number];

export interface Stage {
  scene(): Scene;
  layoutFor(viewport: Viewport): Layout;
  tiles(): readonly Tile[];
  select(samples: string[], label: string, adding: boolean): void;
  chooseGene(gene: string): void;
  redraw(): void;
}

interface Drag {
  start: Point;
  last: Point;
  /** The side on which it sweeps out a run; undefined while panning. */
  sweeps: SideName | undefined;
  hasMoved: boolean;
}

const along = (side: SideName, [x, y]: Point) => (side === 'rows' ? y : x);
const pointOf = (event: Event) => pointer(event, event.currentTarget) as Point;
const isAdding = (event: MouseEvent | KeyboardEvent) => event.ctrlKey || event.metaKey;
const steps: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Gestures {
  viewport = wholeViewport;
  /** Under the pointer, or the keyboard's cursor. */
  focus: { hit: Hit; at: Point; byKeys: boolean } | undefined;
  swept: { side: SideName; run: Run } | undefined;
  readonly #stage: Stage;
  #drag: Drag | undefined;
  #anchor: number | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get layout(): Layout {
    return this.#stage.layoutFor(this.viewport);
  }

  get isZoomed(): boolean {
    return !sideNames.every((side) => isWhole(this.viewport[side]));
  }

  reset(): void {
    this.focus = undefined;
    this.#move(sideNames, (_, side) => wholeViewport[side]);
  }

  /** Around a point; by default the cursor, or else the middle. */
  zoom(factor: number, sides: readonly SideName[] = sideNames, at = this.focus?.at): void {
    const { layout } = this;
    this.#move(sides, (span, side) => {
      const { scale } = layout[side];
      return zoomed(span, scale, factor, at ? along(side, at) : (scale.start + scale.end) / 2);
    });
  }

  fit(side: SideName, run: Run): void {
    this.#move([side], (span) => fitted(span, this.layout[side].scale, run));
  }

  /** Once sharper values have come. */
  refresh(): void {
    const cell = this.focus?.hit.cell;
    if (this.focus && cell) this.focus.hit = cellHit(this.#stage.scene(), this.#stage.tiles(), cell.row, cell.column);
    this.#stage.redraw();
  }

  readonly wheel = (event: WheelEvent) => {
    const at = pointOf(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    // With Shift held, browsers turn a vertical wheel into a horizontal one.
    const isSideways = !event.shiftKey && Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const turn = unit * (event.deltaY || event.deltaX);
    // With nothing left to zoom out of, the page scrolls.
    if (!this.isZoomed && (turn > 0 || isSideways) && !event.ctrlKey) return;
    event.preventDefault();
    const only = event.shiftKey ? 'columns' : event.altKey ? 'rows' : this.#marginAt(at);
    if (isSideways) this.#pan([unit * event.deltaX, 0]);
    else this.zoom(2 ** (-turn / (event.ctrlKey ? 60 : 300)), only ? [only] : sideNames, at);
    this.#point(at);
  };

  readonly pointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const start = pointOf(event);
    const sweeps = this.#marginAt(start) ?? (event.shiftKey || !this.isZoomed ? 'columns' : undefined);
    this.#drag = { start, last: start, sweeps, hasMoved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly pointerMove = (event: PointerEvent) => {
    const at = pointOf(event);
    const drag = this.#drag;
    if (!drag) return this.#point(at);
    drag.hasMoved ||= Math.hypot(at[0] - drag.start[0], at[1] - drag.start[1]) > 3;
    if (!drag.hasMoved) return;
    this.focus = undefined;
    const side = drag.sweeps;
    if (side) {
      const { scale } = this.layout[side];
      const ends = [drag.start, at].map((point) =>
        scale.indexAt(clamp(along(side, point), scale.start, scale.end - 0.01)),
      );
      this.swept = { side, run: { from: Math.min(...ends), to: Math.max(...ends) + 1 } };
      this.#stage.redraw();
    } else {
      this.#pan([drag.last[0] - at[0], drag.last[1] - at[1]]);
    }
    drag.last = at;
  };

  readonly pointerUp = (event: PointerEvent) => {
    const [drag, swept] = [this.#drag, this.swept];
    this.#drag = this.swept = undefined;
    if (swept?.side === 'rows') this.fit('rows', swept.run);
    else if (swept) this.#selectRun(swept.run, isAdding(event));
    this.#point(pointOf(event));
    if (drag && !drag.hasMoved && this.focus) this.#choose(this.focus.hit, isAdding(event));
  };

  readonly leave = () => {
    this.#drag = this.swept = this.focus = undefined;
    this.#stage.redraw();
  };

  readonly keyDown = (event: KeyboardEvent) => {
    const { key } = event;
    const cell = this.focus?.hit.cell;
    const { visible } = this.layout.rows.scale;
    const page = visible.to - visible.from;
    const jumps: Record<string, Point> = {
      ...steps,
      PageUp: [0, -page],
      PageDown: [0, page],
      Home: [-Infinity, 0],
      End: [Infinity, 0],
    };
    const jump = jumps[key];
    if (key !== ' ' && (isAdding(event) || event.altKey)) return;
    if (jump) this.#step(jump, event.shiftKey);
    else if (key === '+' || key === '=' || key === '-') this.zoom(key === '-' ? 1 / 2 : 2);
    else if (key === '0') this.reset();
    else if (key === ' ' && this.focus) this.#choose(this.focus.hit, true);
    else if (key === 'Enter' && cell) this.#stage.chooseGene(this.#stage.scene().rows.names[cell.row] ?? '');
    else if (key === 'Escape') this.#stage.select([], '', false);
    else return;
    event.preventDefault();
    if (cell && !jump && this.focus) this.#putCursor(cell.row, cell.column);
  };

  #move(sides: readonly SideName[], change: (span: Span, side: SideName) => Span): void {
    this.viewport = {
      ...this.viewport,
      ...Object.fromEntries(sides.map((side) => [side, change(this.viewport[side], side)])),
    };
    this.#stage.redraw();
  }

  #pan(by: Point): void {
    const { layout } = this;
    this.#move(sideNames, (span, side) => panned(span, layout[side].scale, along(side, by)));
  }

  /** The side whose names, tracks or dendrogram lie at a point. */
  #marginAt(at: Point): SideName | undefined {
    const { layout } = this;
    const beside = sideNames.filter(
      (side) => along(side, at) >= layout[side].scale.start && along(side, at) < layout[side].scale.end,
    );
    return beside.length === 1 ? beside[0] : undefined;
  }

  #point(at: Point): void {
    const hit = hitAt(this.#stage.scene(), this.layout, this.#stage.tiles(), at);
    this.focus = hit && { hit, at, byKeys: false };
    this.#stage.redraw();
  }

  #choose(hit: Hit, adding: boolean): void {
    const scene = this.#stage.scene();
    const samples = samplesOf(scene, hit);
    const { items = [], label = '' } = hit.choice ?? {};
    if (samples) this.#stage.select(samples, label, adding);
    else if (items.length === 1) this.#stage.chooseGene(scene.rows.names[items[0] ?? 0] ?? '');
    else this.fit('rows', { from: items[0] ?? 0, to: (items.at(-1) ?? 0) + 1 });
  }

  #selectRun({ from, to }: Run, adding: boolean): void {
    const { names } = this.#stage.scene().columns;
    this.#stage.select(
      range(from, to).map((column) => names[column] ?? ''),
      'Chosen in the heatmap',
      adding,
    );
  }

  #step([across, down]: Point, selecting: boolean): void {
    const { layout } = this;
    const scene = this.#stage.scene();
    const from = this.focus?.hit.cell;
    if (!from) {
      this.#putCursor(layout.rows.scale.visible.from, layout.columns.scale.visible.from);
      return;
    }
    // A step is a row or column, or four pixels' worth of them.
    const next = (side: SideName, index: number, step: number) =>
      clamp(
        index + step * (Math.abs(step) > 1 ? 1 : Math.ceil(4 / layout[side].scale.size)),
        0,
        scene[side].names.length - 1,
      );
    const column = next('columns', from.column, across);
    this.#putCursor(next('rows', from.row, down), column);
    this.#anchor = selecting ? (this.#anchor ?? from.column) : undefined;
    if (this.#anchor !== undefined)
      this.#selectRun({ from: Math.min(this.#anchor, column), to: Math.max(this.#anchor, column) + 1 }, false);
  }

  #putCursor(row: number, column: number): void {
    this.#move(sideNames, (span, side) => showing(span, this.layout[side].scale, side === 'rows' ? row : column));
    const { rows, columns } = this.layout;
    const hit = cellHit(this.#stage.scene(), this.#stage.tiles(), row, column);
    this.focus = { hit, at: [columns.scale.at(column + 0.5), rows.scale.at(row + 0.5)], byKeys: true };
  }
}
