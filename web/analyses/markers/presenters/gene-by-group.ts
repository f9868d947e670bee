import { greatest, least } from 'd3';
import type { GeneInGroup } from '../../../engine/generated/commands.ts';
import { groupColumn, pIs } from '../../../plot/statistics-words.ts';
import { number, slug } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { geneBoxes } from '../gene-boxes.ts';

const medianOf = (group: GeneInGroup | undefined) => group?.percentiles[2];

export const presenter: Presenter<'geneByGroup'> = {
  title: 'One gene by group',
  summary({ result: { gene, groups, p } }) {
    const [high, low] = [greatest(groups, medianOf), least(groups, medianOf)];
    const [name, value] = p === null ? ['Wilcoxon', groups.length === 2 ? groups[0]?.p : null] : ['Kruskal–Wallis', p];
    const test = typeof value === 'number' ? ` (${name} ${pIs(value)})` : '';
    if (high === low)
      return `The median of ${gene} is ${number(medianOf(high))}${groups.length > 1 ? ' in every group' : ''}${test}.`;
    return `The median of ${gene} runs from ${number(medianOf(low))} in ${low?.name} to ${number(medianOf(high))} in ${high?.name}${test}.`;
  },
  methods: ({ result }) =>
    result.groups.every(({ p }) => p === null)
      ? `${result.gene} was described in each group by its median and quartiles; no test was made.`
      : `${result.gene} was compared between each group and the other samples by Wilcoxon's rank-sum test${result.p === null ? '' : ', and across all groups by the Kruskal–Wallis test'}.`,
  citations: () => [],
  tables: ({ result }) => [
    {
      name: `${slug(result.gene)}-in-groups`,
      title: `${result.gene} in each group`,
      columns: [
        groupColumn,
        'Samples',
        'Lower quartile',
        'Median',
        'Upper quartile',
        { label: 'p against the rest', format: 'p' },
      ],
      rows: result.groups.map(({ name, samples, percentiles, p }) => [
        name,
        samples.length,
        ...percentiles.slice(1, 4),
        p,
      ]),
    },
  ],
  figures: ({ result }) => [geneBoxes(result)],
};
