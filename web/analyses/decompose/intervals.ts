import { sort } from 'd3';
import type { WeightStability } from '../../engine/generated/commands.ts';
import { cellOf, shortestFloat32 } from '../../engine/values.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import { percent, slug } from '../../plot/words.ts';
import { intervalPlot } from './interval-plot.ts';
import { componentTitle } from './words.ts';

const mostShown = 20;

/** The components that are ever selected in a sample, the heaviest first. */
function intervalsOf(result: WeightStability, sample: number) {
  const rows = result.components.map((name, component) => {
    const [frequency = 0, lower = 0, upper = 0] = [result.frequency, result.lower, result.upper].map((matrix) =>
      shortestFloat32(cellOf(matrix, sample, component)),
    );
    return { name, weight: cellOf(result.weights, sample, component), frequency, lower, upper };
  });
  return sort(
    rows.filter(({ weight, frequency }) => weight !== 0 || frequency > 0),
    (a, b) => Math.abs(b.weight) - Math.abs(a.weight) || b.frequency - a.frequency,
  );
}

export const intervalsTable = (result: WeightStability, samples: number[]): Table => ({
  name: 'weight-intervals',
  title: 'Weights with their intervals',
  columns: ['Sample', 'Component', 'Weight', 'Lower', 'Upper', { label: 'Selected', format: 'percent' }],
  rows: samples.flatMap((sample) =>
    intervalsOf(result, sample).map(({ name, weight, lower, upper, frequency }) => [
      result.samples[sample],
      name,
      weight,
      lower,
      upper,
      frequency,
    ]),
  ),
});

export function intervalsFigure(result: WeightStability, sample: number): Figure {
  const rows = intervalsOf(result, sample)
    .slice(0, mostShown)
    .map(({ name, weight, frequency, ...ends }) => ({
      ...ends,
      name: componentTitle(name),
      value: weight,
      isHollow: weight === 0,
      remark: percent(frequency),
    }));
  return {
    name: `weight-intervals-${slug(result.samples[sample] ?? '')}`,
    title: `Weights of ${result.samples[sample]} under resampling`,
    caption: `Lines span ${percent(result.level)} of the resampled weights. On the right: how often each was non-zero.`,
    draw: (frame) => intervalPlot(frame, rows, { label: 'Weight' }),
    table: () => intervalsTable(result, [sample]),
  };
}
