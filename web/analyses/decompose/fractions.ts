// The cohort's fractions as stacked bars.
import { axisX, ruleY } from '@observablehq/plot';
import { max, pointer, range, select, sort, sum } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { cellOf, type Matrix, rowOf } from '../../engine/values.ts';
import { neutralColour } from '../../plot/colours.ts';
import { fitLabels, legend, marginFor, plot, sizeOf, stack } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import { percent } from '../../plot/words.ts';
import { columnOf } from './estimates.ts';

/** As many as the palette has colours. */
const mostLayers = 12;
const [marginLeft, marginRight, marginTop] = [54, 12, 16];
export const otherName = 'Other (not in the reference)';
const restName = 'Rarer types';

interface Layer {
  name: string;
  shares: number[];
}

/** The commonest types from the bottom up, then the rest, then what the reference lacks. */
function layersOf({ components, other, otherBasis }: Decomposition, fractions: Matrix): Layer[] {
  const types = sort(
    components.map((name, type) => ({ name, shares: columnOf(fractions, type) })),
    ({ shares }) => -sum(shares),
  );
  const rest = types.splice(mostLayers);
  const pooled = range(fractions.rows).map((sample) => sum(rest, ({ shares }) => shares[sample]));
  return [
    ...types,
    ...(rest.length > 0 ? [{ name: restName, shares: pooled }] : []),
    ...(other && otherBasis !== 'unknown' ? [{ name: otherName, shares: other.map(Number) }] : []),
  ];
}

/** Whether a sample's fit is no better than random genes would give. Only labels record that. */
export const fitsPoorly = ({ grouping, assigned }: Decomposition, sample: number) =>
  grouping === 'label' && assigned[sample] === null;

function drawBars(frame: Frame, result: Decomposition, layers: Layer[], order: number[]): SVGSVGElement {
  const { theme, selected } = frame;
  const names = order.map((sample) => result.samples[sample] ?? '');
  const greys = new Map([
    [restName, neutralColour],
    [otherName, theme.line],
  ]);
  const colours = frame.palette.of(layers.map(({ name }) => name).filter((name) => !greys.has(name)));
  const colourOf = (name: string) => greys.get(name) ?? colours(name);
  const key = legend(
    frame,
    layers.map(({ name }) => name),
    colourOf,
  );
  const step = Math.min(80, (frame.width - marginLeft - marginRight) / order.length);
  const isNamed = step >= 12;
  const marginBottom = isNamed ? marginFor(names, 110) : 28;
  const height = Math.max(110 + marginBottom, frame.height ? frame.height - sizeOf(key).height : 300 + marginBottom);
  const labels = isNamed ? fitLabels(names, marginBottom - 12) : [];
  const tickFormat = (place: number) => labels[Math.floor(place)];
  const svg = plot(frame, {
    height,
    marginLeft,
    marginRight: frame.width - marginLeft - step * order.length,
    marginTop,
    marginBottom,
    x: { domain: [0, order.length] },
    y: { domain: [0, 1], label: 'Fraction', tickFormat: percent, ticks: 5 },
    marks: [
      isNamed
        ? axisX(range(0.5, order.length), { tickFormat, tickRotate: -90, tickSize: 0, label: null })
        : axisX([], { label: 'Samples', labelAnchor: 'center', labelArrow: 'none' }),
      ruleY([0], { stroke: theme.muted }),
    ],
  });
  const root = select(svg);
  const depth = height - marginTop - marginBottom;
  const barWidth = isNamed ? 0.86 * step : step;
  const box = (place: number, top: number, size: number) =>
    `M${(marginLeft + step * place + (step - barWidth) / 2).toFixed(2)} ${(marginTop + depth * (1 - top)).toFixed(2)}h${barWidth.toFixed(2)}v${(depth * size).toFixed(2)}h${-barWidth.toFixed(2)}z`;
  const tops = order.map(() => 0);
  for (const { name, shares } of layers) {
    const boxes = order.map((sample, place) => {
      const share = shares[sample] || 0;
      tops[place] = (tops[place] ?? 0) + share;
      return box(place, tops[place], share);
    });
    root.append('path').attr('d', boxes.join('')).attr('fill', colourOf(name)).attr('shape-rendering', 'crispEdges');
  }
  const placesWhere = (holds: (sample: number) => boolean) => range(order.length).filter((i) => holds(order[i] ?? 0));
  const mark = (places: number[], top: number, size: number) =>
    root.append('path').attr('d', places.map((place) => box(place, top, size)).join(''));
  const poor = placesWhere((sample) => fitsPoorly(result, sample));
  mark(poor, 1 + 9 / depth, 5 / depth).attr('fill', theme.ink);
  if (selected.size > 0) {
    const others = placesWhere((sample) => !selected.has(result.samples[sample] ?? ''));
    mark(others, 1, 1).attr('fill', theme.paper).attr('opacity', 0.45);
  }
  if (frame.select) {
    const nameAt = (event: Event) => names[Math.floor((pointer(event, svg)[0] - marginLeft) / step)] ?? '';
    const area = root.append('rect').attr('x', marginLeft).attr('y', marginTop);
    area
      .attr('width', step * order.length)
      .attr('height', depth)
      .attr('fill', 'transparent')
      .attr('cursor', 'pointer');
    const tip = area.append('title');
    area.on('pointermove', (event) => tip.text(nameAt(event)));
    area.on('click', (event) => frame.select?.([nameAt(event)], nameAt(event)));
  }
  return stack(frame, svg, key);
}

export function fractionsTable({ samples, components, other }: Decomposition, fractions: Matrix): Table {
  return {
    name: 'fractions',
    title: 'Fractions',
    columns: ['Sample', ...components, otherName],
    rows: samples.map((name, sample) => [name, ...rowOf(fractions, sample), other?.[sample]]),
  };
}

export function fractionsFigure(result: Decomposition, fractions: Matrix): Figure {
  const layers = layersOf(result, fractions);
  const samples = range(fractions.rows);
  const varies = (max(result.other ?? [], Number) ?? 0) > 0.5;
  const commonest = result.components.indexOf(layers[0]?.name ?? '');
  const order = sort(samples, (sample) => (varies ? result.other?.[sample] : -cellOf(fractions, sample, commonest)));
  const marks = samples.some((sample) => fitsPoorly(result, sample))
    ? ' A mark above a bar means that its fit is no better than chance.'
    : '';
  return {
    name: 'fractions-bars',
    title: 'What each sample is made of',
    caption: `Each bar is a sample, in order of its share of ${varies ? "the reference's types" : layers[0]?.name}.${marks}`,
    draw: (frame) => drawBars(frame, result, layers, order),
    table: () => fractionsTable(result, fractions),
  };
}
