import type { BinnedRange } from '../../engine/generated/commands.ts';
import { type Box, boxOf, type Layout } from '../../plot/heatmap/layout.ts';
import type { Line, Surface, TextStyle } from '../../plot/heatmap/paint.ts';
import type { Scene } from '../../plot/heatmap/scene.ts';
import { shadeColours, shader, type Tile } from '../../plot/heatmap/tiles.ts';
import { figureFont, type Theme } from '../../plot/theme.ts';

const pictures = new WeakMap<Tile, { theme: Theme; picture: OffscreenCanvas }>();

/** One pixel for each bin. Made once, so that a frame only has to stretch it. */
function pictureOf(tile: Tile, { colours }: Scene, theme: Theme): OffscreenCanvas {
  const known = pictures.get(tile);
  if (known?.theme === theme) return known.picture;
  const { rows, columns, values } = tile.values;
  const palette = new Uint32Array(
    Uint8Array.from(shadeColours(theme, colours).flatMap((colour) => [...colour, 255])).buffer,
  );
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const shadeOf = shader(colours);
  for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = palette[shadeOf(values[cell] as number)] as number;
  const picture = new OffscreenCanvas(columns, rows);
  picture.getContext('2d')?.putImageData(image, 0, 0);
  pictures.set(tile, { theme, picture });
  return picture;
}

export class CanvasSurface implements Surface {
  readonly #context: CanvasRenderingContext2D;
  readonly #theme: Theme;
  readonly #tiles: readonly Tile[];

  /** Later tiles cover earlier ones. */
  constructor(context: CanvasRenderingContext2D, theme: Theme, tiles: readonly Tile[]) {
    this.#context = context;
    this.#theme = theme;
    this.#tiles = tiles;
  }

  clipped(box: Box, paint: () => void): void {
    this.#context.save();
    this.#context.beginPath();
    this.#context.rect(...box);
    this.#context.clip();
    paint();
    this.#context.restore();
  }

  boxes(boxes: Box[], colour: string): void {
    this.#context.fillStyle = colour;
    for (const box of boxes) this.#context.fillRect(...snapped(box));
  }

  lines(lines: Line[], colour: string, width: number): void {
    const context = Object.assign(this.#context, { strokeStyle: colour, lineWidth: width, lineCap: 'square' });
    context.beginPath();
    for (const line of lines) {
      for (const [index, [x, y]] of line.entries()) index === 0 ? context.moveTo(x, y) : context.lineTo(x, y);
    }
    context.stroke();
  }

  text(text: string, at: [number, number], { colour, size, anchor, turned, bold }: TextStyle): void {
    const context = this.#context;
    context.save();
    context.font = `${bold ? 'bold ' : ''}${Math.round(size)}px ${figureFont}`;
    context.fillStyle = colour;
    context.textAlign = anchor === 'middle' ? 'center' : anchor;
    context.translate(...at);
    if (turned) context.rotate(-Math.PI / 2);
    context.fillText(text, 0, 0.35 * size);
    context.restore();
  }

  cells(scene: Scene, layout: Layout): void {
    const binAt = ({ from, to, bins }: BinnedRange, index: number) => ((index - from) * bins) / (to - from);
    this.#context.imageSmoothingEnabled = false;
    for (const tile of this.#tiles) {
      const picture = pictureOf(tile, scene, this.#theme);
      for (const down of layout.rows.scale.pieces(tile.rows)) {
        for (const across of layout.columns.scale.pieces(tile.columns)) {
          const [x, y] = [binAt(tile.columns, across.from), binAt(tile.rows, down.from)];
          const [width, height] = [binAt(tile.columns, across.to) - x, binAt(tile.rows, down.to) - y];
          this.#context.drawImage(picture, x, y, width, height, ...snapped(boxOf(layout, down, across)));
        }
      }
    }
  }
}

/** To whole device pixels, so that neighbours meet without a seam. */
function snapped([x, y, width, height]: Box): Box {
  const snap = (value: number) => Math.round(value * devicePixelRatio) / devicePixelRatio;
  return [snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y)];
}
