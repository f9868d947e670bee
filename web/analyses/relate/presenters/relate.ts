import { greatestIndex, leastIndex } from 'd3';
import type { Relation } from '../../../engine/generated/commands.ts';
import { pIs } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { counted } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { relationFigure } from '../figures.ts';
import { testNames } from '../words.ts';

function findingOf({ x, y, test, boxes }: Relation): string {
  if (test.p >= 0.05) return `${y.name} shows no clear tie to ${x.name}`;
  if (test.method === 'spearman') return `${y.name} ${test.effect > 0 ? 'rises' : 'falls'} with ${x.name}`;
  if (test.method === 'wilcoxon')
    return `${y.name} is ${test.effect > 0.5 ? 'higher' : 'lower'} where ${x.name} is ${x.levels[1]} than where it is ${x.levels[0]}`;
  if (test.method !== 'kruskal-wallis') return `${y.name} goes with ${x.name}`;
  const medians = boxes.map(({ percentiles }) => percentiles[2]);
  return `${y.name} differs by ${x.name}, with the highest median in ${x.levels[greatestIndex(medians) ?? 0]} and the lowest in ${x.levels[leastIndex(medians) ?? 0]}`;
}

const effectNames = {
  spearman: 'rho',
  wilcoxon: 'AUC',
  'kruskal-wallis': 'share of rank variance',
  fisher: "Cramér's V",
  'chi-squared': "Cramér's V",
};

function tablesOf({ x, y, boxes, counts }: Relation): Table[] {
  if (x.levels.length === 0) return [];
  const titles = { name: 'relation-summary', title: `${y.name} by ${x.name}` };
  const rows = counts.length > 0 ? counts : boxes.map(({ n, percentiles }) => [n, ...percentiles]);
  const columns = counts.length > 0 ? y.levels : ['Samples', '5%', '25%', 'Median', '75%', '95%'];
  return [{ ...titles, columns: [x.name, ...columns], rows: rows.map((cells, row) => [x.levels[row], ...cells]) }];
}

export const presenter: Presenter<'relate'> = {
  title: 'Two variables',
  summary: ({ result }) =>
    `${findingOf(result)} (${effectNames[result.test.method]} ${result.test.effect.toFixed(2)}; ${pIs(result.test.p)} by ${testNames[result.test.method]}; ${counted(result.n, 'sample')}).`,
  methods: ({ result: { x, y, test, n } }) =>
    `${y.name} was set against ${x.name} by ${testNames[test.method]}, on the ${counted(n, 'sample')} that had both.`,
  citations: () => [],
  tables: ({ result }) => tablesOf(result),
  figures: ({ result }) => [relationFigure(result)],
};
