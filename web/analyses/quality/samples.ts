// One stroke for each sample of the cohort.
import * as Plot from '@observablehq/plot';
import { interpolateLab, max, sort } from 'd3';
import type { Duplicate, Quality } from '../../engine/generated/commands.ts';
import { rowOf } from '../../engine/values.ts';
import { plot } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { domainOf, dots, strokes } from '../../plot/marks.ts';
import { matrixRows, type Table } from '../../plot/table.ts';
import { counted, number } from '../../plot/words.ts';

export const describeDuplicate = ({ sample, of, identical }: Duplicate) =>
  `${sample} ${identical ? 'equals' : 'nearly equals'} ${of}`;

export function samplesTable({ samples, percentiles, missing, outliers, duplicates }: Quality): Table {
  const originals = new Map(duplicates.map(({ sample, of }) => [sample, of]));
  const reasons = new Map(outliers.map((outlier) => [outlier.sample, outlier.reasons]));
  return {
    name: 'quality-samples',
    title: 'Samples',
    columns: [
      'Sample',
      '5th percentile',
      'Lower quartile',
      'Median',
      'Upper quartile',
      '95th percentile',
      'Missing values',
      'Unusual for',
      'Repeats',
    ],
    rows: matrixRows(samples, percentiles).map((row, index) => [
      ...row,
      missing[index],
      reasons.get(samples[index] ?? '') ?? '',
      originals.get(samples[index] ?? '') ?? '',
    ]),
  };
}

interface Placed {
  sample: string;
  index: number;
  x: number;
  /** The colour, faded towards the paper as far as asked. */
  tint(strength: number): string;
}

function samplePlot(
  frame: Frame,
  quality: Quality,
  keyOf: (index: number) => number,
  options: (samples: Placed[], width: number) => Plot.PlotOptions,
  titleOf: (index: number) => string,
) {
  const { theme, selected } = frame;
  const unusual = new Set(quality.outliers.map(({ sample }) => sample));
  const tints = [theme.accent, '#d55e00', theme.ink].map((colour) => interpolateLab(theme.paper, colour));
  const placed = sort(quality.samples.keys(), keyOf).map((index, x) => {
    const sample = quality.samples[index] ?? '';
    const layer = selected.has(sample) ? 2 : Number(unusual.has(sample));
    return { sample, index, x, layer, tint: tints[layer] as Placed['tint'] };
  });
  const step = (frame.width - 72) / placed.length;
  const { marks = [], ...rest } = options(
    sort(placed, ({ layer }) => layer),
    step > 4 ? Math.min(0.7 * step, 24) : step + 0.7,
  );
  const title = ({ sample, index }: Placed) => `${sample}\n${titleOf(index)}`;
  const svg = plot(frame, {
    height: frame.height ?? 260,
    marginBottom: 28,
    ...rest,
    x: { domain: [-0.5, placed.length - 0.5], ticks: [], inset: 3, ...rest.x },
    marks: [...marks, frame.select && Plot.tip(placed, Plot.pointerX({ x: 'x', title }))],
  }) as SVGSVGElement & Plot.Plot;
  if (frame.select)
    svg.addEventListener('click', () => svg.value && frame.select?.([svg.value.sample], svg.value.sample));
  return svg;
}

export function distributionsFigure(quality: Quality): Figure {
  const at = (index: number, which: number) => rowOf(quality.percentiles, index)[which] ?? Number.NaN;
  const options = (samples: Placed[], width: number): Plot.PlotOptions => {
    const known = samples.filter(({ index }) => !Number.isNaN(at(index, 2)));
    const between = (low: number, high: number, strength: number) =>
      strokes(
        known.map(({ x, index, tint }) => ({ x, y: at(index, low), top: at(index, high), colour: tint(strength) })),
        width,
      );
    const medians = known.map(({ x, index, tint }) => ({ x, y: at(index, 2), colour: tint(1) }));
    return {
      x: { label: `${counted(samples.length, 'sample')}, by median` },
      y: { domain: domainOf(quality.percentiles.values), label: 'Expression', grid: true, ticks: 6 },
      marks: [between(0, 4, 0.25), between(1, 3, 0.55), dots(medians, Math.max(1, Math.min(3, width / 2)))],
    };
  };
  const titleOf = (index: number) =>
    `Median ${number(at(index, 2))}, quartiles ${number(at(index, 1))} to ${number(at(index, 3))}`;
  return {
    name: 'quality-distributions',
    title: "Each sample's values",
    caption:
      'Median, quartiles, and 5th to 95th percentile. Comparable samples make even bands; unusual ones are orange.',
    table: () => samplesTable(quality),
    draw: (frame) => samplePlot(frame, quality, (index) => at(index, 2), options, titleOf),
  };
}

export function missingFigure(quality: Quality): Figure {
  const shareOf = (index: number) => (100 * (quality.missing[index] ?? 0)) / quality.genes;
  const options = (samples: Placed[], width: number): Plot.PlotOptions => ({
    x: { label: `${counted(samples.length, 'sample')}, by missing values` },
    y: {
      domain: [0, max(samples, ({ index }) => shareOf(index)) || 1],
      nice: true,
      label: 'Genes missing (%)',
      grid: true,
      ticks: 6,
    },
    marks: [
      strokes(
        samples.map(({ x, index, tint }) => ({ x, y: 0, top: shareOf(index), colour: tint(0.8) })),
        width,
      ),
    ],
  });
  return {
    name: 'quality-missing',
    title: 'Missing values',
    caption: `${counted(quality.genesWithMissing, 'gene')} of ${number(quality.genes)} lack a value in some sample.`,
    table: () => samplesTable(quality),
    draw: (frame) =>
      samplePlot(frame, quality, shareOf, options, (index) => counted(quality.missing[index] ?? 0, 'missing value')),
  };
}
