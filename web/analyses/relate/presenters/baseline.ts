import { sum } from 'd3';
import type { Characteristic, NumberSummary } from '../../../engine/generated/commands.ts';
import { pColumn } from '../../../plot/statistics-words.ts';
import type { Cell } from '../../../plot/table.ts';
import { counted, listed, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { testNames } from '../words.ts';

const quartiles = ({ n, percentiles: [, lower, median, upper] }: NumberSummary) =>
  n > 0 ? `${number(median)} (${number(lower)} to ${number(upper)})` : '';

function rowsOf({ name, levels, counts, summaries, unknown, test }: Characteristic): Cell[][] {
  const lines = [
    ...(summaries.length > 0 ? [['median (quartiles)', ...summaries.map(quartiles)]] : []),
    ...levels.map((level, index) => [
      level,
      ...counts.map((cells) => `${number(cells[index])} (${percent((cells[index] ?? 0) / (sum(cells) || 1))})`),
    ]),
    ...(sum(unknown) > 0 ? [['not known', ...unknown.map(number)]] : []),
  ];
  return lines.map((line, index) => [index === 0 ? name : '', ...line, index === 0 ? test?.p : '']);
}

export const presenter: Presenter<'baseline'> = {
  title: 'Baseline table',
  summary: ({ result: { characteristics, sizes, groups, variable } }) =>
    `${counted(characteristics.length, 'characteristic')} of ${counted(sizes[0] ?? 0, 'patient')}${groups.length > 1 ? `, by ${variable ?? 'group'}` : ''}. Shares are of those whose value is known, and p-values are not corrected for their number.`,
  methods({ result: { characteristics } }) {
    const tests = [...new Set(characteristics.flatMap(({ test }) => (test ? testNames[test.method] : [])))];
    return `Numbers are given as medians with quartiles, and categories as counts, with each patient counted once.${tests.length > 0 ? ` Groups were compared by ${listed(tests)}, as each characteristic required.` : ''}`;
  },
  citations: () => [],
  tables: ({ result: { groups, sizes, characteristics } }) => [
    {
      name: 'baseline',
      title: 'Baseline characteristics',
      columns: [
        'Characteristic',
        'Value',
        ...groups.map((name, index) => `${name} (n = ${number(sizes[index])})`),
        pColumn,
      ],
      rows: characteristics.flatMap(rowsOf),
    },
  ],
  figures: () => [],
};
