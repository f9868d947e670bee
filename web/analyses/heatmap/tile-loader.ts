import type { Engine } from '../../engine/engine.ts';
import type { BinnedRange, HeatmapLayout } from '../../engine/generated/commands.ts';
import type { AxisScale, Layout } from '../../plot/heatmap/layout.ts';
import { binned, isExact, type Tile } from '../../plot/heatmap/tiles.ts';

/** Milliseconds without movement before sharper values are fetched. */
const rest = 60;
const mostBins = 2000;

/** Rows or columns that are drawn one by one are cheap, so some beyond each edge come too. */
function wantedOf({ visible, length }: Pick<AxisScale, 'visible' | 'length'>, count: number): BinnedRange {
  const pixels = Math.min(mostBins, length * devicePixelRatio);
  const spare = Math.floor(Math.max(0, Math.min(visible.to - visible.from, (pixels - visible.to + visible.from) / 2)));
  return binned(Math.max(0, visible.from - spare), Math.min(count, visible.to + spare), pixels);
}

function serves(held: BinnedRange, { visible }: AxisScale, wanted: BinnedRange): boolean {
  const sharpness = ({ from, to, bins }: BinnedRange) => bins / (to - from);
  const ratio = sharpness(held) / sharpness(wanted);
  return (
    held.from <= visible.from &&
    held.to >= visible.to &&
    (isExact(wanted) ? isExact(held) : ratio > 0.95 && ratio < 1.05)
  );
}

/** Holds two screenfuls of a heatmap's values, whatever its size: the whole of it coarsely, and the part in view. */
export class TileLoader {
  tiles: Tile[] = [];
  failure: unknown;
  readonly #engine: Engine;
  readonly #source: HeatmapLayout;
  readonly #onChange: () => void;
  #latest: Layout | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLoading = false;

  constructor(engine: Engine, source: HeatmapLayout, onChange: () => void) {
    this.#engine = engine;
    this.#source = source;
    this.#onChange = onChange;
  }

  /** Whether what is in view is as sharp as it will get. */
  get isSharp(): boolean {
    return this.tiles.length > 0 && !this.#lacking();
  }

  follow(layout: Layout): void {
    this.#latest = layout;
    clearTimeout(this.#timer);
    if (!this.failure) this.#timer = setTimeout(() => void this.#load(), this.tiles.length > 0 ? rest : 0);
  }

  #lacking(): Pick<Tile, 'rows' | 'columns'> | undefined {
    if (!this.#latest) return undefined;
    const { genes, samples } = this.#source;
    const [down, across] = [this.#latest.rows.scale, this.#latest.columns.scale];
    const whole = (scale: AxisScale, count: number) =>
      wantedOf({ length: scale.length, visible: { from: 0, to: count } }, count);
    if (this.tiles.length === 0) return { rows: whole(down, genes.length), columns: whole(across, samples.length) };
    const [rows, columns] = [wantedOf(down, genes.length), wantedOf(across, samples.length)];
    const top = this.tiles.at(-1) as Tile;
    return serves(top.rows, down, rows) && serves(top.columns, across, columns) ? undefined : { rows, columns };
  }

  async #load(): Promise<void> {
    const wanted = this.#lacking();
    if (!wanted || this.#isLoading) return;
    this.#isLoading = true;
    try {
      const tile = await this.#engine.run('heatmapTile', { cells: this.#source.cells, ...wanted });
      this.tiles = [...this.tiles.slice(0, 1), tile];
    } catch (error) {
      this.failure = error;
    }
    this.#isLoading = false;
    this.#onChange();
  }
}
