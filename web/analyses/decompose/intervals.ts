import { axisY, dot, ruleX, ruleY, text } from '@observablehq/plot';
import { sort } from 'd3';
import type { WeightStability } from '../../engine/generated/commands.ts';
import { cellOf, shortestFloat32 } from '../../engine/values.ts';
import { fitText, marginFor, plot } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import { percent, slug } from '../../plot/words.ts';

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
  const rows = intervalsOf(result, sample).slice(0, mostShown);
  const names = rows.map(({ name }) => name);
  return {
    name: `weight-intervals-${slug(result.samples[sample] ?? '')}`,
    title: `Weights of ${result.samples[sample]} under resampling`,
    caption: `Lines span ${percent(result.level)} of the resampled weights. On the right: how often each was non-zero.`,
    draw(frame) {
      const { theme } = frame;
      const marginLeft = marginFor(names, 0.4 * frame.width);
      return plot(frame, {
        height: frame.height ?? 64 + 22 * rows.length,
        marginLeft,
        marginRight: 52,
        x: { label: 'Weight', ticks: 5, nice: true },
        y: { domain: names, type: 'point', label: null },
        marks: [
          axisY({ tickSize: 0, tickFormat: (name: string) => fitText(name, marginLeft - 12) }),
          ruleX([0], { stroke: theme.line }),
          ruleY(rows, { y: 'name', x1: 'lower', x2: 'upper', stroke: theme.accent, strokeWidth: 2 }),
          dot(rows, {
            y: 'name',
            x: 'weight',
            r: 4,
            stroke: theme.accent,
            fill: ({ weight }) => (weight ? theme.accent : theme.paper),
          }),
          text(rows, { y: 'name', text: ({ frequency }) => percent(frequency), frameAnchor: 'right', dx: 46 }),
        ],
      });
    },
    table: () => intervalsTable(result, [sample]),
  };
}
