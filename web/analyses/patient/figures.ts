// One sample against the cohort.
import * as Plot from '@observablehq/plot';
import { sort } from 'd3';
import type { Group, Quality, SubtypeResult } from '../../engine/generated/commands.ts';
import { plot, rowLabels } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import { counted, listed, number } from '../../plot/words.ts';

/** Correlations this close can swap with a few genes more or fewer. */
const narrowMargin = 0.1;

export function describeSubtype({ calls, runnersUp, margins }: SubtypeResult, index: number): string {
  const [call, runnerUp, margin] = [calls[index], runnersUp[index], margins[index]];
  if (!call) return 'No subtype could be called.';
  if (!runnerUp || typeof margin !== 'number') return `The nearest subtype is ${call}.`;
  const doubt = margin < narrowMargin ? ' That is a narrow margin, so the call is uncertain.' : '';
  return `The nearest subtype is ${call}, ahead of ${runnerUp} by ${number(margin)} in correlation.${doubt}`;
}

export function describeQuality({ outliers, missing }: Quality, sample: string, index: number): string {
  const reasons = outliers.find((outlier) => outlier.sample === sample)?.reasons;
  const gaps = missing[index] ? ` It has ${counted(missing[index], 'missing value')}.` : '';
  return `${reasons ? `This sample is an outlier (${listed(reasons)}), so read the rest with care.` : 'The quality checks do not flag this sample.'}${gaps}`;
}

export function subtypeBars({ classes, correlations, calls }: SubtypeResult, index: number): Figure {
  const bars = sort(
    classes.map((name, each) => ({ name, value: correlations[index]?.[each] })),
    ({ value }) => -(value ?? -1),
  );
  const titles = { name: 'patient-subtype', title: 'Likeness to each subtype' };
  return {
    ...titles,
    table: () => ({
      ...titles,
      columns: ['subtype', 'correlation'],
      rows: bars.map(({ name, value }) => [name, value]),
    }),
    draw(frame) {
      const colourOf = frame.palette.of(classes);
      const names = bars.map(({ name }) => name);
      const { labels, marginLeft, height } = rowLabels(frame, names, { step: Math.max(22, 200 / bars.length) });
      type Bar = (typeof bars)[number];
      return plot(frame, {
        height,
        marginLeft,
        color: { type: 'identity' },
        x: { domain: [-1, 1], label: "Spearman's correlation with the centroid", grid: true, ticks: 4 },
        y: {
          domain: names,
          label: null,
          tickSize: 0,
          padding: 0.35,
          tickFormat: (_, row) => labels[row],
        },
        marks: [
          Plot.barX(bars, {
            x: 'value',
            y: 'name',
            fill: ({ name }: Bar) => colourOf(name),
            fillOpacity: ({ name }: Bar) => (name === calls[index] ? 1 : 0.45),
          }),
          Plot.ruleX([0], { stroke: frame.theme.muted }),
          [1, -1].map((sign) =>
            Plot.text(
              bars.filter(({ value }) => typeof value === 'number' && (Math.sign(value) || 1) === sign),
              {
                x: 0,
                y: 'name',
                dx: -6 * sign,
                textAnchor: sign > 0 ? 'end' : 'start',
                text: ({ value }: Bar) => value?.toFixed(2),
              },
            ),
          ),
        ],
      });
    },
  };
}

export function membershipsTable(
  sample: string,
  sets: { label: string; groups: Group[] }[],
  cohortSize: number,
): Table {
  return {
    name: 'patient-groups',
    title: 'Groups that hold this sample',
    columns: ['Group', 'Found by', 'Samples', { label: 'Of the cohort', format: 'percent' }, 'Leading genes'],
    rows: sets.flatMap(({ label, groups }) =>
      groups
        .filter(({ samples }) => samples.includes(sample))
        .map(({ name, samples, genes }) => [
          name,
          label,
          samples.length,
          samples.length / cohortSize,
          genes.slice(0, 5),
        ]),
    ),
  };
}
