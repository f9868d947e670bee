// One sample's lasso path, with the weights at a chosen penalty.
import { lineY, ruleX, ruleY } from '@observablehq/plot';
import { max, range, select, sum } from 'd3';
import type { Decomposition, LassoPath } from '../../engine/generated/commands.ts';
import { cellOf, rowOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { canvas, fitText, grid, plot, sizeOf, stack, textWidth } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted, number, slug } from '../../plot/words.ts';

const mostNamed = 12;
const [marginLeft, marginRight, marginTop, marginBottom] = [56, 18, 30, 42];

/** For each of the path's components. The path is straight between knots, so reading it off is exact. */
export function weightsAt({ mu: knots, weights }: LassoPath, mu: number): number[] {
  const after = Math.max(
    0,
    knots.findIndex((knot) => knot <= mu),
  );
  const before = Math.max(0, after - 1);
  const [from = 0, to = 0] = [knots[before], knots[after]];
  const share = from === to ? 1 : (from - mu) / (from - to);
  return Array.from(
    rowOf(weights, after),
    (weight, index) => share * weight + (1 - share) * cellOf(weights, before, index),
  );
}

/** The paper's lambda that gives the same weights; none where they are all 0. */
const lambdaOf = (mu: number, weights: Iterable<number>) =>
  sum(weights) > 0 ? Math.sqrt(mu / (2 * sum(weights))) : null;

/** Where a drag on the path has got to: the share of the way from mu = 0 to the first knot. */
export function draggedShare(part: string, x: number): number {
  const right = Number(part);
  return Math.max(0, Math.min(1, (right - x) / (right - marginLeft)));
}

interface Drawing {
  path: LassoPath;
  names: string[];
  mu: number;
  weights: number[];
  /** The components that get a name and a colour, in order of entry. */
  named: number[];
  highest: number;
  colourOf(index: number): string;
}

function drawLines(frame: Frame, { path, mu, weights, named, highest, colourOf }: Drawing): SVGSVGElement {
  const { width, theme } = frame;
  const height = frame.height ?? 330;
  const lineOf = (index: number, strokeWidth: number) =>
    lineY(path.mu, {
      x: path.mu,
      y: (_, knot) => cellOf(path.weights, knot, index),
      stroke: colourOf(index),
      strokeWidth,
    });
  const unnamed = range(weights.length).filter((index) => !named.includes(index));
  const svg = plot(frame, {
    height,
    marginLeft,
    marginRight,
    marginTop,
    marginBottom,
    x: { domain: [path.mu[0], 0], label: 'Penalty μ, falling', ticks: Math.floor(width / 100) },
    y: { domain: [0, 1.03 * highest], label: 'Weight', ticks: 5 },
    marks: [
      ruleX(path.mu.length > 40 ? [] : path.mu, { stroke: theme.line }),
      ruleY([0], { stroke: theme.muted }),
      unnamed.map((index) => lineOf(index, 0.6)),
      named.map((index) => lineOf(index, 2)),
    ],
  });
  const [right, bottom] = [width - marginRight, height - marginBottom];
  const x = right - ((right - marginLeft) * mu) / (path.mu[0] ?? 1);
  const root = select(svg);
  root
    .append('rect')
    .attr('x', x)
    .attr('y', marginTop)
    .attr('width', right - x)
    .attr('height', bottom - marginTop)
    .attr('fill', theme.paper)
    .attr('opacity', 0.55);
  root.append('path').attr('d', `M${x},20V${bottom}`).attr('stroke', theme.accent).attr('stroke-width', 2);
  for (const index of named.filter((each) => weights[each])) {
    const y = bottom - ((bottom - marginTop) * (weights[index] ?? 0)) / (1.03 * highest);
    root
      .append('circle')
      .attr('cx', x)
      .attr('cy', y)
      .attr('r', 4.5)
      .attr('fill', colourOf(index))
      .attr('stroke', theme.paper);
  }
  const label = frame.select ? `‹  μ = ${number(mu)}  ›` : `μ = ${number(mu)}`;
  const half = textWidth(label) / 2 + 8;
  const centre = Math.max(half, Math.min(width - half, x));
  root
    .append('rect')
    .attr('x', centre - half)
    .attr('y', 2)
    .attr('width', 2 * half)
    .attr('height', 20)
    .attr('rx', 10)
    .attr('fill', theme.accent);
  root.append('text').attr('x', centre).attr('y', 16).attr('fill', theme.paper).attr('font-weight', 'bold').text(label);
  if (frame.select) {
    root
      .append('rect')
      .attr('width', width)
      .attr('height', bottom)
      .attr('fill', 'transparent')
      .attr('cursor', 'ew-resize')
      .attr('data-drag', right);
    root.style('touch-action', 'pan-y');
  }
  return svg;
}

function drawBars(frame: Frame, { names, mu, weights, named, highest, colourOf }: Drawing): SVGSVGElement {
  const { width, theme } = frame;
  const step = 24;
  const svg = canvas(frame, width, 34 + step * named.length);
  const lambda = lambdaOf(mu, weights);
  const heading = `${counted(weights.filter(Boolean).length, 'non-zero weight')}${lambda === null ? '' : `, λ = ${number(lambda)}`}`;
  svg.append('text').attr('x', 8).attr('y', 16).attr('font-weight', 'bold').text(heading);
  named.forEach((index, place) => {
    const weight = weights[index] ?? 0;
    const row = svg
      .append('g')
      .attr('transform', `translate(8,${44 + step * place})`)
      .attr('fill', weight ? theme.ink : theme.muted);
    row
      .append('text')
      .text(fitText(names[index] ?? '', width - 84))
      .append('title')
      .text(names[index] ?? '');
    row
      .append('text')
      .attr('x', width - 16)
      .attr('text-anchor', 'end')
      .text(number(weight));
    row
      .append('rect')
      .attr('y', 4)
      .attr('width', width - 16)
      .attr('height', 4)
      .attr('rx', 2)
      .attr('fill', theme.line)
      .attr('opacity', 0.5);
    row
      .append('rect')
      .attr('y', 4)
      .attr('width', Math.max(4, ((width - 16) * weight) / highest))
      .attr('height', 4)
      .attr('rx', 2)
      .attr('fill', colourOf(index));
  });
  return svg.node() as SVGSVGElement;
}

function drawPath(frame: Frame, components: string[], path: LassoPath, mu: number): SVGSVGElement {
  if (path.components.length === 0) {
    const svg = canvas(frame, frame.width, 80);
    svg.append('text').attr('x', 8).attr('y', 44).text('No component points towards this sample: every weight is 0.');
    return svg.node() as SVGSVGElement;
  }
  const names = path.components.map((component) => components[component] ?? '');
  const named = range(Math.min(mostNamed, names.length));
  const colours = frame.palette.of(components.length > mostNamed ? names.slice(0, mostNamed) : components);
  const colourOf = (index: number) => (index < mostNamed ? colours(names[index] ?? '') : neutralColour);
  const drawing = {
    path,
    names,
    mu,
    weights: weightsAt(path, mu),
    named,
    highest: max(path.weights.values) ?? 1,
    colourOf,
  };
  if (frame.width >= 600) {
    const side = Math.min(380, Math.round(0.3 * frame.width));
    return grid(
      frame,
      [drawLines({ ...frame, width: frame.width - side }, drawing), drawBars({ ...frame, width: side }, drawing)],
      2,
    );
  }
  const bars = drawBars(frame, drawing);
  return stack(
    frame,
    drawLines({ ...frame, height: frame.height ? frame.height - sizeOf(bars).height : 260 }, drawing),
    bars,
  );
}

/** By default at the penalty that the analysis chose for the sample. */
export function pathFigure(result: Decomposition, sample: number, mu = result.mu[sample] ?? 0): Figure {
  const path = result.paths[sample] as LassoPath;
  const titles = {
    name: `lasso-path-${slug(result.samples[sample] ?? '')}`,
    title: `Lasso path of ${result.samples[sample]}`,
  };
  const unnamed = path.components.length > mostNamed ? ` Those after the first ${mostNamed} are grey.` : '';
  return {
    ...titles,
    caption: `As the penalty falls, components enter one by one, in the order listed.${unnamed}`,
    draw: (frame) => drawPath(frame, result.components, path, Math.min(mu, path.mu[0] ?? 0)),
    table: () => ({
      ...titles,
      columns: ['mu', 'lambda', ...path.components.map((component) => result.components[component] ?? '')],
      rows: path.mu.map((knot, row) => [knot, lambdaOf(knot, rowOf(path.weights, row)), ...rowOf(path.weights, row)]),
    }),
  };
}
