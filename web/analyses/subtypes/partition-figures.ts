import { areaY, dot, line } from '@observablehq/plot';
import type { Partition, Partitions } from '../../engine/generated/commands.ts';
import { grid, legend, plot, stack } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { heatmapFigure } from '../../plot/heatmap/figure.ts';
import { evidenceTable } from './partition-tables.ts';

export function consensusFigure(
  { samples }: Partitions,
  { labels, groups, consensus }: Partition,
  rank: number,
): Figure {
  const classOf = new Map(samples.map((sample, index) => [sample, labels[index]]));
  const blocks = groups.map(({ name }) => ({
    name,
    size: consensus.samples.filter((sample) => classOf.get(sample) === name).length,
  }));
  const isThinned = consensus.samples.length < samples.length;
  return heatmapFigure({
    name: `partition-${rank}-consensus`,
    title: `Consensus matrix of partition ${rank}`,
    caption: `How often the runs that sought ${groups.length} classes put two samples together${isThinned ? `, for ${consensus.samples.length} samples taken evenly` : ''}. Crisp squares mean that the classes recur.`,
    values: consensus.together,
    rows: { names: consensus.samples, noun: 'sample' },
    columns: { names: consensus.samples, noun: 'sample', blocks },
    colours: { label: 'Runs together (%)', low: 0, high: 100, sequential: true },
  });
}

/** Fit against the null, and stability, for each number of classes. */
export function evidenceFigure(result: Partitions): Figure {
  const { tried } = result;
  return {
    name: 'partition-evidence',
    title: 'How many classes?',
    caption:
      'The best partition for each number of classes. A filled dot beats the null, needs each of its classes, and recurs.',
    draw(frame) {
      const { theme } = frame;
      const columns = frame.width < 520 ? 1 : 2;
      const part = { ...frame, width: frame.width / columns };
      const height = frame.height ? (frame.height - 26) / (3 - columns) : 230;
      const x = { type: 'point', label: 'Classes' } as const;
      const marksOf = (y: 'gain' | 'stability') => [
        line(tried, { x: 'clusters', y, stroke: theme.ink }),
        dot(tried, {
          x: 'clusters',
          y,
          r: 4,
          stroke: theme.ink,
          fill: ({ supported }) => (supported ? theme.ink : theme.paper),
        }),
      ];
      const fit = plot(part, {
        height,
        x,
        y: { label: 'Gain in log-likelihood per sample', zero: true },
        marks: [areaY(tried, { x: 'clusters', y: 'nullGain', fill: theme.line }), ...marksOf('gain')],
      });
      const stability = plot(part, {
        height,
        x,
        y: { label: 'Stability', domain: [0, 1] },
        marks: marksOf('stability'),
      });
      return stack(
        frame,
        grid(frame, [fit, stability], columns),
        legend(frame, ['What gradients alone can gain'], () => theme.line),
      );
    },
    table: () => evidenceTable(result),
  };
}
