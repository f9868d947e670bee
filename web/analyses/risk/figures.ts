import * as Plot from '@observablehq/plot';
import type { RiskResult } from '../../engine/generated/commands.ts';
import { plot } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { survivalPlot } from '../../plot/survival-plot.ts';
import type { Table } from '../../plot/table.ts';
import { counted, number } from '../../plot/words.ts';
import { drawPath } from '../decompose/path.ts';
import { curveTable } from '../survival/figures.ts';

const pathTable = ({ path }: RiskResult): Table => ({
  name: 'risk-path',
  title: 'The path',
  columns: ['Penalty', 'Cross-validated deviance', 'Chosen', ...path.names],
  rows: path.penalties.map((penalty, step) => [
    penalty,
    path.deviances[step],
    step === path.chosen,
    ...(path.weights[step] ?? []),
  ]),
});

export function pathFigure(result: RiskResult): Figure {
  const { penalties, names, weights, chosen } = result.path;
  const path = {
    components: [...names.keys()],
    mu: penalties,
    weights: { rows: weights.length, columns: names.length, values: Float64Array.from(weights.flat()) },
  };
  const shown = {
    mu: penalties[chosen] ?? 0,
    weights: weights[chosen] ?? [],
    heading: counted(result.genes.length, 'non-zero weight'),
  };
  return {
    name: 'risk-path',
    title: 'Lasso path, on all patients',
    caption:
      'As the penalty falls, terms enter one by one. Weights are for each standard deviation, at the penalty that cross-validation chose.',
    // The penalty is not the reader's to drag here.
    draw: (frame) => drawPath({ ...frame, select: undefined }, names, path, shown),
    table: () => pathTable(result),
  };
}

export function devianceFigure(result: RiskResult): Figure {
  const { penalties, deviances, chosen } = result.path;
  const points = penalties.map((penalty, step) => [penalty, (deviances[step] ?? 0) - (deviances[0] ?? 0)]);
  return {
    name: 'risk-deviance',
    title: 'Choice of the penalty',
    caption: 'Deviance on patients left out, less that of the model with no penalised term. Lower is better.',
    table: () => pathTable(result),
    draw: (frame) =>
      plot(
        { ...frame, width: frame.height ? frame.width : Math.min(frame.width, 620) },
        {
          height: frame.height ?? 240,
          marginLeft: 68,
          x: { reverse: true, label: 'Penalty μ, falling', ticks: 4 },
          y: { label: 'Change in deviance', ticks: 4, tickFormat: number },
          marks: [
            Plot.ruleY([0], { stroke: frame.theme.line }),
            Plot.line(points, { stroke: frame.theme.muted }),
            Plot.dot(points.slice(chosen, chosen + 1), { r: 4.5, fill: frame.theme.accent }),
          ],
        },
      ),
  };
}

/** No test is printed: the folds share patients in their fitting, so the log-rank test would not hold its level. */
export function thirdsFigures({ thirds, endpoint, concordance }: RiskResult): Figure[] {
  const series = thirds.flatMap(({ name, curve }) => (curve ? { name, curve } : []));
  if (!endpoint || series.length < 2) return [];
  const content = {
    series,
    endpoint,
    variable: 'risk score',
    intervals: false,
    remarks: [`Concordance ${concordance.toFixed(2)}, left out`],
  };
  return [
    {
      name: 'risk-thirds',
      title: `${endpoint.label} by thirds of the risk score`,
      caption: "Each patient's score comes from a model that was chosen and fitted without them.",
      draw: (frame) =>
        survivalPlot({ ...frame, width: frame.height ? frame.width : Math.min(frame.width, 820) }, content),
      table: () => curveTable(series),
    },
  ];
}
