import { range, sum } from 'd3';
import { counted, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { intervalsTable } from '../intervals.ts';
import { byLargestWeight, componentsToShow, weightsHeatmap } from '../weights.ts';

/** A weight that recurs this often is called firm. */
const firm = 0.9;

export const presenter: Presenter<'weightStability'> = {
  title: 'Stability of the weights',
  summary({ result: { weights, frequency, assignmentKept, selectedIn } }) {
    const kept = assignmentKept.filter((share) => share >= firm).length;
    const firmWeights = weights.values.filter(
      (weight, cell) => weight !== 0 && (frequency.values[cell] ?? 0) >= Math.fround(firm),
    ).length;
    return `In at least ${percent(firm)} of the resamples, ${number(firmWeights)} of ${counted(sum(selectedIn), 'non-zero weight')} stay non-zero, and ${number(kept)} of ${counted(assignmentKept.length, 'sample')} keep the same largest weight.`;
  },
  methods: ({ result, options }) =>
    `The genes were resampled with replacement ${counted(result.resamples, 'time')} (seed ${options.seed}), and variant ${options.variant} was fitted afresh to each resample. Each weight is given with the share of resamples in which it was non-zero, and its ${percent(result.level)} percentile interval.`,
  citations: () => [],
  tables: ({ result }) => [
    {
      name: 'component-stability',
      title: 'Components',
      columns: [
        'Component',
        { label: 'Non-zero in', help: 'Samples.' },
        { label: 'Recurs', format: 'percent', help: 'How often it stays non-zero in those samples, on average.' },
      ],
      rows: result.components.map((name, component) => [
        name,
        result.selectedIn[component],
        result.recurrence[component],
      ]),
    },
    intervalsTable(result, range(result.samples.length)),
  ],
  figures: ({ result: { weights, frequency, components, samples, assignmentKept } }) => [
    weightsHeatmap({
      name: 'selection-frequency',
      title: 'How often each weight is non-zero',
      caption: 'Samples are in order of their largest weight. The strip above shows how often it stays the largest.',
      values: frequency,
      label: 'Share of resamples',
      components,
      shown: componentsToShow(weights),
      samples: {
        names: samples,
        order: byLargestWeight(weights),
        tracks: [{ name: 'Same largest', numbers: assignmentKept }],
      },
    }),
  ],
};
