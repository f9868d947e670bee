import type { Selection } from 'd3';
import { encode } from 'fast-png';
import type { BinnedRange } from '../../engine/generated/commands.ts';
import type { Theme } from '../theme.ts';
import type { AxisScale, Box, Layout } from './layout.ts';
import type { Line, Surface, TextStyle } from './paint.ts';
import type { Scene } from './scene.ts';
import { binOf, gapShade, shadeColours, shader, type Tile } from './tiles.ts';

const short = (value: number) => Math.round(100 * value) / 100;

/** The bin under each pixel of the image; -1 in a gap. */
function binsUnder(scale: AxisScale, range: BinnedRange, density: number): Int32Array {
  const pixels = Math.ceil(scale.length * density);
  return Int32Array.from({ length: pixels }, (_, pixel) => {
    const along = scale.start + ((pixel + 0.5) * scale.length) / pixels;
    const index = scale.indexAt(along);
    return along > scale.before(index + 1) || index < range.from || index >= range.to ? -1 : binOf(range, index);
  });
}

function base64Of(bytes: Uint8Array): string {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += 8192)
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  return btoa(chunks.join(''));
}

/** Shapes and text stay vectors, and the cells are one embedded image. It needs no canvas, and so works in Node. */
export class SvgSurface implements Surface {
  #parent: Selection<SVGSVGElement, unknown, null, undefined>;
  readonly #theme: Theme;
  readonly #tile: Tile;
  readonly #density: number;

  /** `density` is the number of image pixels to one of the figure's. */
  constructor(svg: Selection<SVGSVGElement, unknown, null, undefined>, theme: Theme, tile: Tile, density: number) {
    this.#parent = svg;
    this.#theme = theme;
    this.#tile = tile;
    this.#density = density;
  }

  clipped(box: Box, paint: () => void): void {
    const outer = this.#parent;
    const [x = 0, y = 0, width = 0, height = 0] = box.map(short);
    // An inner <svg> clips without an id, which could clash with another figure's.
    this.#parent = outer.append('svg').attr('x', x).attr('y', y).attr('width', width).attr('height', height);
    this.#parent.attr('viewBox', `${x} ${y} ${width} ${height}`);
    paint();
    this.#parent = outer;
  }

  boxes(boxes: Box[], colour: string): void {
    const path = boxes.map(
      ([x, y, width, height]) => `M${short(x)} ${short(y)}h${short(width)}v${short(height)}H${short(x)}z`,
    );
    if (path.length > 0) this.#parent.append('path').attr('d', path.join('')).attr('fill', colour);
  }

  lines(lines: Line[], colour: string, width: number): void {
    if (lines.length === 0) return;
    const path = lines.map((line) => `M${line.map((point) => point.map(short)).join('L')}`).join('');
    const stroke = this.#parent.append('path').attr('d', path).attr('fill', 'none').attr('stroke', colour);
    stroke.attr('stroke-width', width).attr('stroke-linecap', 'square');
  }

  text(text: string, [x, y]: [number, number], { colour, size, anchor, turned, bold }: TextStyle): void {
    const label = this.#parent
      .append('text')
      .attr('transform', `translate(${short(x)},${short(y)})${turned ? ' rotate(-90)' : ''}`);
    label
      .attr('y', short(0.35 * size))
      .attr('font-size', short(size))
      .attr('fill', colour)
      .attr('text-anchor', anchor);
    label.attr('font-weight', bold ? 'bold' : null).text(text);
  }

  cells(scene: Scene, layout: Layout): void {
    const { values } = this.#tile;
    const rows = binsUnder(layout.rows.scale, this.#tile.rows, this.#density);
    const columns = binsUnder(layout.columns.scale, this.#tile.columns, this.#density);
    const [width, height] = [columns.length, rows.length];
    const shadeOf = shader(scene.colours);
    const data = new Uint8Array(width * height).fill(gapShade);
    for (const [y, row] of rows.entries()) {
      if (row === rows[y - 1]) data.copyWithin(y * width, (y - 1) * width, y * width);
      if (row === rows[y - 1] || row < 0) continue;
      for (let x = 0; x < width; x++) {
        const column = columns[x] as number;
        if (column >= 0) data[y * width + x] = shadeOf(values.values[row * values.columns + column] as number);
      }
    }
    const png = encode(
      { width, height, data, channels: 1, palette: shadeColours(this.#theme, scene.colours) },
      { zlib: { level: 1 } },
    );
    const [x, y, across, down] = layout.cells;
    const image = this.#parent
      .append('image')
      .attr('x', short(x))
      .attr('y', short(y))
      .attr('width', short(across))
      .attr('height', short(down));
    image.attr('preserveAspectRatio', 'none').attr('href', `data:image/png;base64,${base64Of(png)}`);
  }
}
