// Figures of small made-up results, kept in tests/reference/figures. After a deliberate change, run Vitest with -u and look.
import { range } from 'd3';
import { expect, test } from 'vitest';
import { contextMap } from '../../web/analyses/contexts/map.ts';
import { drawFlow } from '../../web/analyses/decompose/flow.ts';
import { intervalPlot } from '../../web/analyses/decompose/interval-plot.ts';
import { drawPath } from '../../web/analyses/decompose/path.ts';
import { geneBoxes } from '../../web/analyses/markers/gene-boxes.ts';
import { subtypeBars } from '../../web/analyses/patient/figures.ts';
import { componentScatter } from '../../web/analyses/quality/components.ts';
import { diverging, sequential } from '../../web/plot/colours.ts';
import { legend, ramp, sizeOf, stack } from '../../web/plot/drawing.ts';
import { svgText } from '../../web/plot/figure.ts';
import { forestPlot } from '../../web/plot/forest-plot.ts';
import { heatmapFigure } from '../../web/plot/heatmap/figure.ts';
import { survivalPlot } from '../../web/plot/survival-plot.ts';
import { tileGrid } from '../../web/plot/tile-grid.ts';
import { faultsOf } from './support/figure-faults.js';
import { frameOf } from './support/gallery.js';

const sets = ['KRAS_SIGNALING_UP', 'KRAS_SIGNALING_DN', 'EPITHELIAL_MESENCHYMAL_TRANSITION', 'HYPOXIA'].map(
  (name) => `HALLMARK_${name}`,
);
const subtypes = ['Basal', 'LumA', 'LumB'];
const samples = range(24).map((index) => `T${index + 1}`);
const subtypeOf = (sample) => Math.floor(sample / 8);
/** From -1 to 1, in whole-number arithmetic so that it is the same on every machine. */
const noise = (a, b) => (((a * a * 37 + b * 61 + a * b * 17) % 41) - 20) / 20;
const matrixOf = (rows, columns, cell) => ({
  rows,
  columns,
  values: Float64Array.from({ length: rows * columns }, (_, at) => cell(Math.floor(at / columns), at % columns)),
});
const tree = { order: [0, 1, 2, 3], left: [0, 2, 4], right: [1, 3, 5], heights: [1, 2, 3] };

function curveOf(fall) {
  const survival = range(1, 9).map((step) => 1 - fall * step);
  return {
    time: range(1, 9).map((step) => 12 * step),
    atRisk: range(8).map((step) => 40 - Math.round(50 * fall * step)),
    censored: range(8).map((step) => step % 2),
    survival,
    lower: survival.map((level) => level - 0.08),
    upper: survival.map((level) => Math.min(1, level + 0.08)),
  };
}

const figures = {
  keys: (frame) =>
    stack(
      frame,
      legend(frame, sets, frame.palette.of(sets), 'Gene set'),
      ramp(frame, 'Largest diameter of the tumour (mm)', ['4', '61'], sequential(frame.theme)),
    ),
  'tile-grid': (frame) =>
    tileGrid(frame, {
      rows: sets,
      columns: subtypes,
      rowTree: tree,
      tile: (row, column) => ({
        colour: diverging(frame.theme)(0.5 + noise(row, column) / 2),
        text: noise(row, column).toFixed(2),
      }),
    }),
  heatmap: heatmapFigure({
    values: matrixOf(4, 24, (row, sample) => noise(row, sample) + (row === subtypeOf(sample) ? 1.5 : -0.5)),
    rows: { names: sets, noun: 'gene set', tree },
    columns: {
      names: samples,
      noun: 'sample',
      blocks: subtypes.map((name) => ({ name, size: 8 })),
      tracks: [
        { name: 'ER', text: samples.map((_, sample) => (sample < 7 ? 'neg' : 'pos')) },
        { name: 'Grade', text: samples.map((_, sample) => String(1 + (sample % 3))) },
      ],
    },
    colours: { label: 'Activity', low: -2, high: 2 },
  }).draw,
  'kaplan-meier': (frame) =>
    survivalPlot(frame, {
      series: [
        { name: 'LumA', curve: curveOf(0.03) },
        { name: 'Basal', curve: curveOf(0.08) },
      ],
      endpoint: { label: 'Overall survival', unit: 'months' },
      remarks: ['Log-rank p = 0.004'],
      intervals: true,
    }),
  forest: (frame) =>
    forestPlot(
      frame,
      [
        { label: 'Subtype', kind: 'heading' },
        { label: 'LumA', kind: 'level', counts: { n: 120, events: 21 }, remark: 'reference' },
        {
          label: 'Basal',
          kind: 'level',
          counts: { n: 54, events: 25 },
          hazard: { ratio: 2.6, lower: 1.5, upper: 4.6, p: 0.001 },
        },
        {
          label: 'Age',
          kind: 'plain',
          counts: { n: 174, events: 46 },
          hazard: { ratio: 1.02, lower: 0.99, upper: 1.05, p: 0.19 },
        },
      ],
      0.95,
    ),
  'lasso-path': (frame) =>
    drawPath(
      frame,
      sets,
      {
        components: [0, 1, 2, 3],
        mu: [8, 5, 3, 1, 0],
        weights: matrixOf(5, 4, (knot, set) => Math.max(0, knot - set) / 4),
      },
      { mu: 1, weights: [0.75, 0.5, 0.25, 0], heading: '3 non-zero weights' },
    ),
  intervals: (frame) =>
    intervalPlot(
      frame,
      sets.map((name, row) => ({
        name,
        value: 3 - row,
        lower: 2.2 - row,
        upper: 3.8 - row,
        isHollow: row === 3,
        remark: String(3 - row),
      })),
      { label: 'Activity' },
    ),
  'entry-flow': (frame) =>
    drawFlow(
      frame,
      [
        { step: 1, from: null, to: 'EGFR', share: 0.75 },
        { step: 1, from: null, to: 'MAPK', share: 0.25 },
        { step: 2, from: 'EGFR', to: 'MAPK', share: 0.5 },
        { step: 2, from: 'EGFR', to: 'PI3K', share: 0.25 },
        { step: 2, from: 'MAPK', to: 'PI3K', share: 0.25 },
      ],
      frame.palette.of(['EGFR', 'MAPK', 'PI3K']),
    ),
  'context-map': contextMap(
    ['C1 ESR1 low', 'C2 ERBB2 high', 'C3 CD3D high'].map((name, at) => ({
      name,
      samples: samples.slice(5 * at, 5 * at + 8),
    })),
    samples.length,
  ).draw,
  'gene-boxes': geneBoxes({
    gene: 'ESR1',
    groups: subtypes.map((name, group) => ({
      name,
      samples: samples.slice(8 * group, 8 * group + 8),
      values: range(8).map((sample) => 6 + 2 * group + noise(group, sample)),
      percentiles: [-0.9, -0.5, 0, 0.5, 0.9].map((offset) => 6 + 2 * group + offset),
    })),
  }).draw,
  pca: componentScatter(
    {
      samples,
      components: [{ explained: 0.31 }, { explained: 0.12 }],
      scores: matrixOf(2, 24, (axis, sample) => noise(axis + 1, sample) + (subtypeOf(sample) === axis ? 3 : 0)),
    },
    { colouredBy: { name: 'Subtype', text: samples.map((_, sample) => subtypes[subtypeOf(sample)]) }, named: ['T3'] },
  ).draw,
  'patient-subtype': subtypeBars({ classes: subtypes, correlations: [[-0.6, 0.7, 0.2]], calls: ['LumA'] }, 0).draw,
};

test.each(Object.keys(figures))('%s fits one column, 85 by 70 mm, and looks as it did', async (name) => {
  const frame = frameOf(85, 70);
  const svg = figures[name](frame);
  expect(faultsOf(svg)).toEqual([]);
  expect(sizeOf(svg).height).toBeLessThanOrEqual(frame.height + 1);
  // A line for each shape keeps the differences readable.
  const text = svgText(svg).replace(/>(?=<(?!tspan|title|\/text))/g, '>\n');
  await expect(`${text}\n`).toMatchFileSnapshot(`../reference/figures/${name}.svg`);
});
