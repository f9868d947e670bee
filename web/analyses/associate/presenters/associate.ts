import type { AssociationResult } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg, fdrColumn, groupColumn, pColumn } from '../../../plot/statistics-words.ts';
import type { Cell, Table } from '../../../plot/table.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { levelLabel } from '../../markers/words.ts';
import { columnFigure, overviewFigure, stateName, strongestFirst, testNames } from '../figures.ts';

const measureOf = ({ options }: Run<'associate'>) =>
  `${options.adjust ? 'the false discovery rate' : 'p'} is under ${options.significance}`;

const storey =
  'Storey JD (2002). A direct approach to false discovery rates. Journal of the Royal Statistical Society B 64, 479-498.';

/** What a group is rich in, the clearest first, each with the number of samples in its own test. */
const marksOf = ({ features, columns }: AssociationResult, group: number) =>
  features
    .filter(({ states }) => states[group])
    .sort((a, b) => (a.significance[group] ?? 1) - (b.significance[group] ?? 1))
    .map((feature) => {
      const { n = 0, rest = 0 } = columns.find(({ name }) => name === feature.column)?.groups[group] ?? {};
      return { name: stateName(feature, feature.states[group] ?? 0), n: n + rest };
    });

const summaryTable = (result: AssociationResult): Table => ({
  name: 'clinical-summary',
  title: 'What each group is enriched in',
  columns: [groupColumn, 'Samples', 'Enriched in'],
  rows: result.groups.map((name, group) => [name, result.sizes[group], marksOf(result, group).map(({ name }) => name)]),
});

function testTable(result: AssociationResult): Table {
  const rows = strongestFirst(result).flatMap(({ name, n, p, q, table, kruskalWallis, groups }): Cell[][] => [
    ...(p === null
      ? []
      : [
          [
            name,
            'All groups',
            n,
            null,
            table ? testNames[table.method] : 'Kruskal-Wallis',
            (table ?? kruskalWallis)?.chiSquared,
            table?.chiSquaredP,
            p,
            q,
          ],
        ]),
    ...groups.flatMap((group, index) =>
      group.p === null
        ? []
        : [
            [
              name,
              result.groups[index],
              group.n,
              group.rest,
              group.table ? testNames[group.table.method] : 'Wilcoxon',
              group.table?.chiSquared,
              group.table?.chiSquaredP,
              group.p,
              group.q,
            ],
          ],
    ),
  ]);
  return {
    name: 'clinical-tests',
    title: 'Tests among all groups, and of each against the rest',
    columns: [
      'Column',
      'Group',
      'Samples',
      { label: 'Against', help: 'The other samples that could have been in the group.' },
      'Test',
      { label: 'Chi-squared', fileOnly: true },
      { label: 'Chi-squared p', fileOnly: true },
      pColumn,
      fdrColumn,
    ],
    rows,
  };
}

function levelTable(result: AssociationResult): Table {
  const entries = result.columns.flatMap((column) =>
    column.groups.flatMap(({ levels, n }, group) =>
      levels.map((level, index) => ({ ...level, column, group, index, n })),
    ),
  );
  return {
    name: 'clinical-levels',
    title: 'Enrichment of each level',
    columns: [groupColumn, 'Column', 'Level', 'Count', 'Of', 'Expected', pColumn, fdrColumn],
    rows: entries
      .sort((a, b) => a.p - b.p)
      .map(({ column, group, index, count, n, expected, p, q }) => [
        result.groups[group],
        column.name,
        column.levels[index],
        count,
        n,
        expected,
        p,
        q,
      ]),
  };
}

export const presenter: Presenter<'associate'> = {
  title: 'Clinical association',
  summary(run) {
    const { groups, columns } = run.result;
    const marked = groups
      .map((name, group) => ({ name: levelLabel(name, run.options.by), marks: marksOf(run.result, group) }))
      .filter(({ marks }) => marks.length > 0);
    if (columns.length === 0) return 'The clinical data have no column that groups can be tested against.';
    if (marked.length === 0)
      return `No group is tied to any of the ${counted(columns.length, 'clinical column')} tested.`;
    const examples = marked
      .slice(0, 3)
      .map(
        ({ name, marks }) =>
          `${name} with ${listed(marks.slice(0, 2).map((mark) => `${mark.name} (n = ${number(mark.n)})`))}`,
      );
    return `${marked.length} of ${counted(groups.length, 'group')} ${marked.length === 1 ? 'goes' : 'go'} with a clinical feature: ${examples.join('; ')}.`;
  },
  methods: (run) =>
    `Groups were tested against ${counted(run.result.columns.length, 'clinical column')}: categories by Fisher's exact test, or by the chi-squared test for tables larger than 2 x 2 with enough expected counts; each level by the hypergeometric test; and measurements by Wilcoxon and Kruskal-Wallis rank tests. False discovery rates were taken over all ${counted(run.result.tests, 'test')} (${run.options.correction === 'storey' ? 'Storey 2002' : 'Benjamini and Hochberg 1995'}), and a feature was called enriched where ${measureOf(run)}.`,
  citations: ({ options }) => [options.correction === 'storey' ? storey : benjaminiHochberg],
  tables: ({ result }) => [summaryTable(result), testTable(result), levelTable(result)],
  figures: (run) =>
    run.result.columns.length === 0
      ? []
      : [
          overviewFigure(run.result, measureOf(run)),
          ...strongestFirst(run.result)
            .slice(0, 2)
            .map((column) => columnFigure(run.result, column)),
        ],
};
