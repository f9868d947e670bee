import * as Plot from '@observablehq/plot';
import { sum } from 'd3';
import type { NumberSummary, Relation } from '../../engine/generated/commands.ts';
import { legend, plot, rowLabels, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { domainOf, dots, radiusFor } from '../../plot/marks.ts';
import type { Table } from '../../plot/table.ts';
import { number } from '../../plot/words.ts';

/** Multiples of the golden ratio scatter evenly, and alike at every drawing. */
const jitter = (index: number) => 0.56 * (((index * 0.618034 + 0.5) % 1) - 0.5);

export const valueTable = ({ x, y }: Relation): Table => ({
  name: 'relation-values',
  title: 'The values',
  columns: ['Sample', x.name, y.name],
  rows: x.samples.map((sample, index) => [
    sample,
    x.text[index] ?? x.numbers[index],
    y.text[index] ?? y.numbers[index],
  ]),
});

interface Point {
  sample: string;
  x: number;
  y: number;
  colour: string;
}

function pointMarks({ selected, theme, select }: Frame, points: Point[]) {
  const radius = Math.min(2.7, radiusFor(points.length));
  const chosen = points.filter(({ sample }) => selected.has(sample));
  return [
    dots(points, radius),
    dots(
      chosen.map((point) => ({ ...point, colour: theme.ink })),
      radius + 1.5,
    ),
    dots(chosen, radius),
    select && Plot.tip(points, Plot.pointer({ x: 'x', y: 'y', title: 'sample', maxRadius: 12 })),
  ];
}

function scatter(frame: Frame, { x, y }: Relation): SVGSVGElement {
  const width = frame.height ? frame.width : Math.min(frame.width, 620);
  const height = frame.height ?? Math.round(0.78 * width);
  const points = x.samples.map((sample, i) => ({
    sample,
    x: x.numbers[i] ?? 0,
    y: y.numbers[i] ?? 0,
    colour: frame.theme.accent,
  }));
  return plot(
    { ...frame, width },
    {
      height,
      x: {
        domain: domainOf(points.map((point) => point.x)),
        label: x.name,
        ticks: width / 90,
        grid: true,
      },
      y: {
        domain: domainOf(points.map((point) => point.y)),
        label: y.name,
        ticks: height / 70,
        grid: true,
      },
      marks: pointMarks(frame, points),
    },
  );
}

/** One row for each level of x, named with its size. */
function levelRows(frame: Frame, { x }: Relation, sizes: number[]) {
  const names = x.levels.map((level, row) => `${level} (${number(sizes[row])})`);
  const { labels, marginLeft, height } = rowLabels(frame, names, {
    step: Math.max(26, Math.min(80, 360 / names.length)),
  });
  return {
    height,
    marginLeft: 18 + marginLeft,
    y: {
      domain: [labels.length - 0.5, -0.5],
      label: x.name,
      ticks: [...labels.keys()],
      tickSize: 0,
      tickFormat: (row: number) => labels[row],
    },
  };
}

function boxes(frame: Frame, relation: Relation): SVGSVGElement {
  const { x, y, boxes: summaries } = relation;
  const colourOf = frame.palette.of(x.levels);
  const points = x.text.map((level, i) => ({
    sample: x.samples[i] ?? '',
    x: y.numbers[i] ?? 0,
    y: x.levels.indexOf(level) + jitter(i),
    colour: colourOf(level),
  }));
  const at = (which: number) => (box: NumberSummary) => box.percentiles[which];
  const level = (offset: number) => (_: NumberSummary, row: number) => row + offset;
  const stroke = frame.theme.ink;
  const box = { y1: level(-0.36), y2: level(0.36), stroke };
  const rows = levelRows(
    frame,
    relation,
    summaries.map(({ n }) => n),
  );
  return plot(frame, {
    ...rows,
    x: {
      domain: domainOf(points.map((point) => point.x)),
      label: y.name,
      grid: true,
      ticks: frame.width / 110,
    },
    marks: [
      pointMarks(frame, points),
      Plot.ruleY(summaries, { y: level(0), x1: at(0), x2: at(1), stroke }),
      Plot.ruleY(summaries, { y: level(0), x1: at(3), x2: at(4), stroke }),
      Plot.rect(summaries, { ...box, x1: at(1), x2: at(3) }),
      Plot.ruleX(summaries, { ...box, x: at(2), strokeWidth: 2.5 }),
    ],
  });
}

function shares(frame: Frame, relation: Relation): SVGSVGElement {
  const { y, counts } = relation;
  const colourOf = frame.palette.of(y.levels);
  const key = legend(frame, y.levels, colourOf, y.name);
  const bars = counts.flatMap((cells, row) =>
    cells.map((count, column) => {
      const from = sum(cells.slice(0, column)) / sum(cells);
      return {
        x1: from,
        x2: from + count / sum(cells),
        y1: row - 0.36,
        y2: row + 0.36,
        colour: colourOf(y.levels[column] ?? ''),
      };
    }),
  );
  const chart = (part: Frame) =>
    plot(part, {
      ...levelRows(
        part,
        relation,
        counts.map((cells) => sum(cells)),
      ),
      marginRight: 24,
      x: { domain: [0, 1], label: 'Share of samples', ticks: [0, 0.5, 1], tickFormat: '%' },
      marks: [Plot.rect(bars, { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2', fill: 'colour', stroke: frame.theme.paper })],
    });
  return withKeys(frame, [key], chart);
}

export function relationFigure(relation: Relation): Figure {
  const { x, y } = relation;
  const [draw, caption] =
    x.levels.length === 0
      ? [scatter, 'Each dot is a sample.']
      : y.levels.length === 0
        ? [boxes, 'Each dot is a sample. Boxes mark the median and quartiles, and lines the 5th to 95th percentile.']
        : [shares, `Each bar is one level of ${x.name}.`];
  return {
    name: 'relation',
    title: `${y.name} against ${x.name}`,
    caption,
    draw: (frame) => draw(frame, relation),
    table: () => valueTable(relation),
  };
}
