// A tumour and two components, as points in the plane of two genes.
import { range, scaleLinear } from 'd3';
import { html } from 'lit';
import type { Engine, OptionsOf } from '../../engine/engine.ts';
import type { Variant } from '../../engine/generated/commands.ts';
import { type Canvas, canvas } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { slider } from '../../ui/controls.ts';
import { dragging, type Point } from '../../ui/dragging.ts';

export const components = ['A', 'B'];
const parts = ['Tumour', ...components];
const genes = ['Gene 1', 'Gene 2'];
const [lowest, highest] = [-2, 5];

const pointOf = (plane: number[], part: number): Point => [plane[2 * part] ?? 0, plane[2 * part + 1] ?? 0];

export async function fitPlane(engine: Engine, plane: number[], options: OptionsOf<'decompose'>) {
  const make = (samples: string[], points: Point[]) =>
    engine.run('makeCohort', {
      genes,
      samples,
      values: genes.map((_, gene) => points.map((point) => point[gene] ?? 0)),
    });
  const tumour = await make(['the tumour'], [pointOf(plane, 0)]);
  const known = await make(components, [pointOf(plane, 1), pointOf(plane, 2)]);
  const inputs = { cohort: tumour.cohort, components: known.cohort };
  const result = await engine
    .run('decompose', inputs, { ...options, normalise: 'none' })
    .finally(() => engine.release(inputs));
  return { plane, result };
}

export interface Scene {
  plane: number[];
  /** Whose reach is shaded. */
  variant: Variant;
  weights: number[];
  /** Weights that the fit has passed through. */
  trail?: number[][];
}

function drawReach(
  svg: Canvas,
  { theme }: Frame,
  { plane, variant }: Scene,
  pixelOf: (weights: number[]) => Point,
): void {
  const far = 500;
  const corners = {
    U: [
      [far, far],
      [far, -far],
      [-far, -far],
      [-far, far],
    ],
    P: [
      [0, 0],
      [far, 0],
      [far, far],
      [0, far],
    ],
    S: [
      [1, 0],
      [0, 1],
    ],
  }[variant === 'L' ? 'P' : variant === 'signed' ? 'U' : variant];
  const [[ax, ay], [bx, by]] = [pointOf(plane, 1), pointOf(plane, 2)];
  const isLine = variant === 'S' || Math.abs(ax * by - ay * bx) < 1e-9;
  const reach = svg
    .append('path')
    .attr('d', `M${corners.map(pixelOf).join('L')}Z`)
    .attr('fill', theme.accent)
    .attr('opacity', isLine ? 0.3 : 0.12);
  if (isLine) reach.attr('stroke', theme.accent).attr('stroke-width', 10).attr('stroke-linejoin', 'round');
}

function drawPlane(frame: Frame, scene: Scene): SVGSVGElement {
  const { theme } = frame;
  const { plane, weights, trail = [] } = scene;
  const size = Math.min(frame.width, 460);
  const along = scaleLinear([lowest, highest], [0, size]);
  const place = ([x, y]: Point): Point => [along(x), size - along(y)];
  const [tumour, a, b] = [pointOf(plane, 0), pointOf(plane, 1), pointOf(plane, 2)];
  const pixelOf = ([ofA = 0, ofB = 0]: number[]) => place([ofA * a[0] + ofB * b[0], ofA * a[1] + ofB * b[1]]);
  const [origin, fit] = [place([0, 0]), pixelOf(weights)];
  const colourOf = frame.palette.of(components);
  const svg = canvas(frame, size, size).attr('font-size', 13);
  const line = (points: Point[], colour: string, width: number) =>
    svg
      .append('path')
      .attr('d', `M${points.join('L')}`)
      .attr('fill', 'none')
      .attr('stroke', colour)
      .attr('stroke-width', width);
  const label = ([x, y]: Point, text: string) =>
    svg
      .append('text')
      .attr('x', x)
      .attr('y', y)
      .attr('text-anchor', 'middle')
      .attr('pointer-events', 'none')
      .text(text);

  for (const tick of range(lowest, highest + 1)) {
    for (const ends of [
      [
        [tick, lowest],
        [tick, highest],
      ],
      [
        [lowest, tick],
        [highest, tick],
      ],
    ] as Point[][]) {
      line(ends.map(place), tick === 0 ? theme.muted : theme.line, tick === 0 ? 1 : 0.6);
    }
  }
  label([size - 28, origin[1] + 17], 'Gene 1').attr('fill', theme.muted);
  label([origin[0] - 28, 17], 'Gene 2').attr('fill', theme.muted);
  drawReach(svg, frame, scene, pixelOf);
  if (trail.length > 0) line(trail.map(pixelOf), theme.accent, 7).attr('opacity', 0.3).attr('stroke-linejoin', 'round');
  line([origin, place(a)], colourOf('A'), 1.5);
  line([origin, place(b)], colourOf('B'), 1.5);
  const corner = pixelOf([weights[0] ?? 0, 0]);
  line([origin, corner], colourOf('A'), 4);
  line([corner, fit], colourOf('B'), 4);
  line([fit, place(tumour)], theme.ink, 1.5).attr('stroke-dasharray', '4 4');
  svg
    .append('circle')
    .attr('transform', `translate(${fit})`)
    .attr('r', 13)
    .attr('fill', 'none')
    .attr('stroke', theme.accent)
    .attr('stroke-width', 2.5);
  parts.forEach((name, part) => {
    const [x, y] = place(pointOf(plane, part));
    const handle = svg
      .append('g')
      .attr('transform', `translate(${x},${y})`)
      .attr('data-drag', `${part} ${size}`)
      .attr('cursor', 'grab');
    handle.style('touch-action', 'none').append('circle').attr('r', 22).attr('fill', 'transparent');
    handle
      .append('circle')
      .attr('r', 8)
      .attr('fill', part === 0 ? theme.ink : colourOf(name))
      .attr('stroke', theme.paper)
      .attr('stroke-width', 2);
    label(part === 1 ? [x + 8, y + 27] : [x - (part === 0 ? 0 : 8), y - 19], name).attr('font-weight', 'bold');
  });
  return svg.node() as SVGSVGElement;
}

export const planeFigure = (scene: Scene): Figure => ({
  name: 'plane',
  title: 'A tumour and two components, in the plane of two genes',
  draw: (frame) => drawPlane(frame, scene),
  table: () => ({
    name: 'plane',
    title: 'Points',
    columns: ['Point', ...genes],
    rows: parts.map((name, part) => [name, ...pointOf(scene.plane, part)]),
  }),
});

/** The figure, whose points can be dragged; and sliders that do the same from the keyboard. */
export function movablePlane(figure: Figure | undefined, plane: number[], onChange: (plane: number[]) => void) {
  const onMove = (handle: string, [x, y]: Point) => {
    const [part = 0, size = 1] = handle.split(' ').map(Number);
    const valueAt = scaleLinear([0, size], [lowest, highest]);
    const snapped = (pixel: number) =>
      Math.round(10 * Math.max(lowest + 0.3, Math.min(highest - 0.3, valueAt(pixel)))) / 10;
    onChange(plane.toSpliced(2 * part, 2, snapped(x), snapped(size - y)));
  };
  const sliders = plane
    .slice(0, 2 * parts.length)
    .map((value, index) =>
      slider(`${genes[index % 2]} in ${parts[index >> 1]}`, { min: lowest, max: highest, step: 0.1 }, value, (next) =>
        onChange(plane.with(index, next)),
      ),
    );
  return html`<div class="stack tight">
    <exprism-figure bare .figure=${figure} @pointerdown=${dragging(onMove)}></exprism-figure>
    <details><summary>Move the points with sliders</summary><div class="fields">${sliders}</div></details>
  </div>`;
}
