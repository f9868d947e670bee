import type { Selection } from 'd3';
import type { BinnedRange } from '../../engine/generated/commands.ts';
import { type Matrix, rowOf } from '../../engine/values.ts';
import type { Frame } from '../figure.ts';
import { addressOf } from '../picture.ts';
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

/** Neighbouring pixels often share a bin, whose shade is then copied. */
function shadesUnder(cells: Matrix, rows: Int32Array, columns: Int32Array, shadeOf: (value: number) => number) {
  const width = columns.length;
  const data = new Uint8Array(width * rows.length).fill(gapShade);
  const shades = new Uint8Array(cells.columns);
  for (const [y, row] of rows.entries()) {
    if (row === rows[y - 1]) data.copyWithin(y * width, (y - 1) * width, y * width);
    if (row === rows[y - 1] || row < 0) continue;
    const values = rowOf(cells, row);
    for (let bin = 0; bin < shades.length; bin++) shades[bin] = shadeOf(values[bin] as number);
    for (let x = 0; x < width; x++) {
      const column = columns[x] as number;
      if (column >= 0) data[y * width + x] = shades[column] as number;
    }
  }
  return data;
}

/** Shapes and text stay vectors, and the cells are one embedded image. */
export class SvgSurface implements Surface {
  #parent: Selection<SVGSVGElement, unknown, null, undefined>;
  readonly #frame: Frame;
  readonly #tile: Tile;

  constructor(svg: Selection<SVGSVGElement, unknown, null, undefined>, frame: Frame, tile: Tile) {
    this.#parent = svg;
    this.#frame = frame;
    this.#tile = tile;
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
    const { theme, select: isOnPage, fillLater } = this.#frame;
    const [x, y, across, down] = layout.cells;
    // On the page a pixel for a pixel, which is quick; in a file 300 dpi, up to 8 million pixels.
    const density = isOnPage ? 1 : Math.min(300 / 96, Math.sqrt(8e6 / (across * down)));
    const rows = binsUnder(layout.rows.scale, this.#tile.rows, density);
    const columns = binsUnder(layout.columns.scale, this.#tile.columns, density);
    const [width, height] = [columns.length, rows.length];
    const data = shadesUnder(values, rows, columns, shader(scene.colours));
    const image = this.#parent
      .append('image')
      .attr('x', short(x))
      .attr('y', short(y))
      .attr('width', short(across))
      .attr('height', short(down));
    image.attr('preserveAspectRatio', 'none');
    const picture = { width, height, data, palette: shadeColours(theme, scene.colours) };
    if (fillLater) fillLater(image.node() as Element, picture);
    else image.attr('href', addressOf(picture));
  }
}
