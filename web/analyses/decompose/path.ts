// One sample's lasso path, with the weights at a chosen penalty.
import { lineY, ruleX, ruleY } from '@observablehq/plot';
import { extent, range, select, sort, sum } from 'd3';
import type { Decomposition, LassoPath } from '../../engine/generated/commands.ts';
import { cellOf, rowOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { canvas, fitLabels, fitText, grid, leastPlotHeight, plot, textWidth, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { widestOf } from '../../plot/text.ts';
import { figureFontSize } from '../../plot/theme.ts';
import { counted, number, slug } from '../../plot/words.ts';
import { penaltyAxis } from './path-axis.ts';
import { componentTitle, variantNames } from './words.ts';

const mostNamed = 12;
const mostLines = 60;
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

/** The paper's lambda that gives the same weights; none where they are all 0, or some are negative. */
const lambdaOf = (mu: number, weights: number[]) =>
  sum(weights) > 0 && weights.every((weight) => weight >= 0) ? Math.sqrt(mu / (2 * sum(weights))) : null;

/** Where a drag on the path has got to: the share of the penalty's axis, from mu = 0 to the first knot. */
export function draggedShare(part: string, x: number): number {
  const right = Number(part);
  return Math.max(0, Math.min(1, (right - x) / (right - marginLeft)));
}

/** A weight in the list beside the lines. */
interface Listed {
  name: string;
  weight: number;
  colour: string;
}

interface Drawing {
  path: LassoPath;
  mu: number;
  /** At mu, for each of the path's components. */
  weights: number[];
  /** Those of the path's components that get a colour. */
  named: number[];
  colourOf(index: number): string;
}

function drawLines(frame: Frame, { path, mu, weights, named, colourOf }: Drawing): SVGSVGElement {
  const { width, theme } = frame;
  const height = Math.max(marginTop + leastPlotHeight + marginBottom, frame.height ?? 330);
  const axis = penaltyAxis(path.mu);
  const places = path.mu.map(axis);
  const [lowest = 0, highest = 0] = extent(path.weights.values).map((end) => 1.03 * (end ?? 0));
  const lineOf = (index: number, strokeWidth: number) =>
    lineY(places, {
      x: places,
      y: (_, knot) => cellOf(path.weights, knot, index),
      stroke: colourOf(index),
      strokeWidth,
    });
  const unnamed = range(Math.min(mostLines, weights.length)).filter((index) => !named.includes(index));
  const steps = Math.max(2, Math.floor(width / 130));
  const svg = plot(frame, {
    height,
    marginLeft,
    marginRight,
    marginTop,
    marginBottom,
    x: {
      domain: [1, 0],
      label: 'Penalty μ, falling',
      ticks: range(steps + 1).map((step) => step / steps),
      tickFormat: (share: number) => number(axis.invert(share)),
    },
    y: { domain: [lowest, highest], label: 'Weight', ticks: 5 },
    marks: [
      ruleX(places.length > 60 ? [] : places, { stroke: theme.line }),
      ruleY([0], { stroke: theme.muted }),
      unnamed.map((index) => lineOf(index, 0.6)),
      named.map((index) => lineOf(index, 2)),
    ],
  });
  const [right, bottom] = [width - marginRight, height - marginBottom];
  const x = right - (right - marginLeft) * axis(mu);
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
    const y = bottom - ((bottom - marginTop) * ((weights[index] ?? 0) - lowest)) / (highest - lowest);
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

/** The sizes of the list of weights: the second is for a frame that is both narrow and low. */
const listStyles = {
  roomy: { columns: 1, size: 12, step: 24, barHeight: 4 },
  compact: { columns: 2, size: 9, step: 15, barHeight: 2 },
};
type ListStyle = typeof listStyles.roomy;

const listHeight = (count: number, { columns, step }: ListStyle) => 26 + step * Math.ceil(count / columns);

function drawList(frame: Frame, heading: string, rows: Listed[], scale: number, style: ListStyle): SVGSVGElement {
  const { theme } = frame;
  const { columns, size, step, barHeight } = style;
  const width = (frame.width - 8) / columns - 8;
  const inColumn = Math.ceil(rows.length / columns);
  const svg = canvas(frame, frame.width, listHeight(rows.length, style));
  svg
    .append('text')
    .attr('x', 8)
    .attr('y', 16)
    .attr('font-weight', 'bold')
    .text(fitText(heading, frame.width - 16, figureFontSize, 'bold'));
  const room =
    width -
    6 -
    widestOf(
      rows.map(({ weight }) => number(weight)),
      size,
    );
  const labels = fitLabels(
    rows.map(({ name }) => componentTitle(name)),
    room,
    { size },
  );
  rows.forEach(({ name, weight, colour }, place) => {
    const [x, y] = [
      8 + (width + 8) * Math.floor(place / inColumn),
      22 + step * ((place % inColumn) + 1) - 2 * barHeight,
    ];
    const row = svg
      .append('g')
      .attr('transform', `translate(${x},${y})`)
      .attr('font-size', size)
      .attr('fill', weight ? theme.ink : theme.muted);
    row
      .append('text')
      .text(labels[place] ?? '')
      .append('title')
      .text(name);
    row.append('text').attr('x', width).attr('text-anchor', 'end').text(number(weight));
    const bar = (length: number, fill: string) =>
      row
        .append('rect')
        .attr('y', size / 3)
        .attr('width', length)
        .attr('height', barHeight)
        .attr('rx', barHeight / 2)
        .attr('fill', fill);
    bar(width, theme.line).attr('opacity', 0.5);
    bar(Math.max(4, width * Math.min(1, Math.abs(weight) / scale)), colour);
  });
  return svg.node() as SVGSVGElement;
}

/** What the figure lists: a weight for each of the result's components. */
interface Shown {
  mu: number;
  weights: number[];
  heading: string;
}

export function drawPath(
  frame: Frame,
  components: string[],
  path: LassoPath,
  { mu, weights, heading }: Shown,
): SVGSVGElement {
  if (path.components.length === 0) {
    const svg = canvas(frame, frame.width, 80);
    svg
      .append('text')
      .attr('x', 8)
      .attr('y', 44)
      .text(fitText('No component enters the lasso.', frame.width - 16));
    return svg.node() as SVGSVGElement;
  }
  // The largest weights, and after them the components that enter next.
  const candidates = new Set([...path.components, ...range(weights.length).filter((component) => weights[component])]);
  const largest = sort(candidates, (component) => -Math.abs(weights[component] ?? 0)).slice(0, mostNamed);
  const nameOf = (component: number) => components[component] ?? '';
  const inOrderOfEntry = [...candidates].filter((component) => largest.includes(component));
  const colours = frame.palette.of(components.length > mostNamed ? inOrderOfEntry.map(nameOf) : components);
  const colourOf = (component: number) => (largest.includes(component) ? colours(nameOf(component)) : neutralColour);
  const drawing = {
    path,
    mu,
    weights: weightsAt(path, mu),
    named: range(path.components.length).filter((index) => largest.includes(path.components[index] ?? -1)),
    colourOf: (index: number) => colourOf(path.components[index] ?? -1),
  };
  const rows = largest.map((each) => ({ name: nameOf(each), weight: weights[each] ?? 0, colour: colourOf(each) }));
  const scale = Math.max(...extent(path.weights.values).map((end) => Math.abs(end ?? 0)));
  const { roomy, compact } = listStyles;
  const leaves = (height: number) => !frame.height || frame.height - listHeight(rows.length, roomy) >= height;
  if (frame.width >= 600 && leaves(0)) {
    const side = Math.min(380, Math.round(0.34 * frame.width));
    const lines = drawLines({ ...frame, width: frame.width - side }, drawing);
    return grid(frame, [lines, drawList({ ...frame, width: side }, heading, rows, scale, roomy)], 2);
  }
  const list = drawList(frame, heading, rows, scale, leaves(200) ? roomy : compact);
  return withKeys(frame, [list], (part) => drawLines({ ...part, height: part.height ?? 260 }, drawing));
}

/** The weights at a penalty; without one, those of the result's own variant. */
function shownAt(
  { components, paths, variant, weights, mu: chosen }: Decomposition,
  sample: number,
  at?: number,
): Shown {
  const path = paths[sample] as LassoPath;
  const mu = Math.min(at ?? chosen[sample] ?? 0, path.mu[0] ?? 0);
  if (at === undefined && chosen.length === 0)
    return { mu, weights: [...rowOf(weights, sample)], heading: `Weights, ${variantNames[variant]}` };
  const all = components.map(() => 0);
  weightsAt(path, mu).forEach((weight, index) => {
    all[path.components[index] ?? 0] = weight;
  });
  const lambda = variant === 'signed' || variant === 'U' ? null : lambdaOf(mu, all);
  const count = counted(all.filter(Boolean).length, 'non-zero weight');
  return { mu, weights: all, heading: lambda === null ? count : `${count}, λ = ${number(lambda)}` };
}

/** By default at the penalty that the analysis chose for the sample. */
export function pathFigure(result: Decomposition, sample: number, mu?: number): Figure {
  const path = result.paths[sample] as LassoPath;
  const shown = shownAt(result, sample, mu);
  const isSigned = result.variant === 'signed' || result.variant === 'U';
  const titles = {
    name: `lasso-path-${slug(result.samples[sample] ?? '')}`,
    title: `Lasso path of ${result.samples[sample]}`,
  };
  const rowAt = (point: string, penalty: number, weights: number[]) => [
    penalty,
    isSigned ? null : lambdaOf(penalty, weights),
    ...weights,
    point,
  ];
  return {
    ...titles,
    caption: `As the penalty falls, components enter one by one${isSigned ? ', up or down' : ''}. The list has the largest weights.`,
    draw: (frame) => drawPath(frame, result.components, path, shown),
    table: () => ({
      ...titles,
      columns: ['mu', 'lambda', ...path.components.map((component) => result.components[component] ?? ''), 'point'],
      rows: sort(
        [
          ...path.mu.map((knot, row) => rowAt('knot', knot, [...rowOf(path.weights, row)])),
          rowAt(
            'shown',
            shown.mu,
            path.components.map((component) => shown.weights[component] ?? 0),
          ),
        ],
        ([penalty]) => -Number(penalty),
      ),
    }),
  };
}
