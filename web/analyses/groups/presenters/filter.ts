import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

export const presenter: Presenter<'filter'> = {
  title: 'Group from clinical conditions',
  summary({ result: { groups, total, conditions }, options }) {
    const which = conditions.length === 1 ? 'the condition' : `${options.match} of the conditions`;
    return `${number(groups[0]?.samples.length)} of ${counted(total, 'sample')} meet ${which}.`;
  },
  methods: ({ result, options }) =>
    `The group "${result.groups[0]?.name}" held the samples that met ${options.match} of: ${listed(options.where, 20)}.`,
  citations: () => [],
  tables: ({ result }) => [
    {
      name: 'filter-conditions',
      title: 'Conditions',
      columns: ['Condition', 'Samples that meet it', 'Samples without a value'],
      rows: result.conditions.map(({ condition, met, unknown }) => [condition, met, unknown]),
    },
    {
      name: 'filter-samples',
      title: 'Samples',
      columns: ['Sample'],
      rows: result.groups.flatMap(({ samples }) => samples.map((sample) => [sample])),
    },
  ],
  figures: () => [],
};
