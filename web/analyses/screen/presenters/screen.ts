import * as Plot from '@observablehq/plot';
import { max } from 'd3';
import type { ScreenResult } from '../../../engine/generated/commands.ts';
import { neutralColour } from '../../../plot/colours.ts';
import { plot } from '../../../plot/drawing.ts';
import type { Figure } from '../../../plot/figure.ts';
import { forestPlot } from '../../../plot/forest-plot.ts';
import { dots, radiusFor } from '../../../plot/marks.ts';
import { benjaminiHochberg, fdrColumn, pColumn, pIs } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { basisOf, featuresOf, outcomeOf } from '../words.ts';

const mostInForest = 12;

const tableOf = ({ features, among, endpoint }: ScreenResult): Table => ({
  name: 'screen',
  title: 'Each one tested, strongest first',
  columns: [
    among === 'genes' ? 'Gene' : 'Variable',
    {
      label: `${endpoint ? 'Hazard' : 'Odds'} ratio per SD`,
      help: 'Only for the strongest, which are fitted in full.',
    },
    'Lower',
    'Upper',
    {
      label: 'z',
      help: `The score test. Positive: higher values go with ${endpoint ? 'earlier events' : 'response'}.`,
    },
    pColumn,
    fdrColumn,
  ],
  rows: features.map(({ name, perSd, z, p, q }) => [name, perSd?.ratio, perSd?.lower, perSd?.upper, z, p, q]),
});

function strongestFigure(result: ScreenResult): Figure {
  const rows = result.features.slice(0, mostInForest).map(({ name, perSd, p }) => ({
    label: name,
    kind: 'plain' as const,
    counts: result,
    hazard: perSd && { ...perSd, p },
    remark: 'not estimable',
  }));
  return {
    name: 'screen-strongest',
    title: 'The strongest, for each standard deviation',
    caption:
      'They were picked for their strength, so their ratios overstate it, and their p-values are not corrected. The table has false discovery rates.',
    draw: (frame) => forestPlot(frame, rows, result.confidence, result.endpoint ? 'hazard' : 'odds'),
    table: () => tableOf(result),
  };
}

function quantileFigure(result: ScreenResult): Figure {
  const { features } = result;
  const points = features.map(({ p, q }, rank) => ({
    x: -Math.log10((rank + 0.5) / features.length),
    y: -Math.log10(Math.max(p, 1e-300)),
    isFound: q < 0.05,
  }));
  const reach = 1.05 * (points[0]?.x ?? 1);
  return {
    name: 'screen-quantiles',
    title: 'All p-values, against those that chance would give',
    caption: 'Chance alone follows the dashed line. Coloured dots have a false discovery rate under 5%.',
    table: () => tableOf(result),
    draw: (frame) =>
      plot(
        { ...frame, width: frame.height ? frame.width : Math.min(frame.width, 520) },
        {
          height: frame.height ?? 320,
          x: { domain: [0, reach], label: 'Expected −log10 p', ticks: 5 },
          y: {
            domain: [0, Math.max(reach, 1.05 * (max(points, ({ y }) => y) ?? 0))],
            label: 'Observed −log10 p',
            ticks: 5,
          },
          marks: [
            Plot.line(
              [
                [0, 0],
                [reach, reach],
              ],
              { stroke: frame.theme.muted, strokeDasharray: '3 3' },
            ),
            dots(
              points.map((point) => ({ ...point, colour: point.isFound ? frame.theme.accent : neutralColour })),
              Math.max(2, radiusFor(points.length)),
            ),
          ],
        },
      ),
  };
}

export const presenter: Presenter<'screen'> = {
  title: 'Screen',
  summary({ result }) {
    const { features, discoveries, covariates, among, endpoint } = result;
    const after = covariates.length > 0 ? `, after ${listed(covariates)},` : '';
    const verb = discoveries > 1 ? 'go' : 'goes';
    const lead = `${discoveries > 0 ? number(discoveries) : 'None'} of ${featuresOf(features.length, among)} ${verb} with ${outcomeOf(result)}${after} at a false discovery rate of 5% (${basisOf(result, result)}).`;
    if (discoveries === 0) return `${lead} The nearest is ${features[0]?.name} (${pIs(features[0]?.q ?? 1, 'FDR')}).`;
    const sides = (endpoint ? ['worse survival', 'better survival'] : ['response', 'no response']).flatMap(
      (words, side) => {
        const names = features
          .slice(0, discoveries)
          .filter(({ z }) => z < 0 === (side === 1))
          .map(({ name }) => name);
        return names.length > 0 ? `Higher with ${words}: ${listed(names, 4)}.` : [];
      },
    );
    return [lead, ...sides].join(' ');
  },
  methods: ({ result, options }) =>
    `Each of ${featuresOf(result.features.length, result.among)} was tested against ${outcomeOf(result)} by the score test of a ${result.endpoint ? 'Cox' : 'logistic'} model${result.covariates.length > 0 ? ` that held ${listed(result.covariates, 20)}` : ''}. The ${number(Math.min(options.fitted, result.features.length))} strongest were fitted in full and tested by the likelihood ratio instead. False discovery rates follow Benjamini and Hochberg (1995).`,
  citations: () => [benjaminiHochberg],
  tables: ({ result }) => [tableOf(result)],
  figures: ({ result }) => [strongestFigure(result), quantileFigure(result)],
};
