import { group, sort } from 'd3';
import type { OverviewFeature } from '../../../engine/generated/commands.ts';
import { groupColumn } from '../../../plot/statistics-words.ts';
import { presenter as association } from '../../associate/presenters/associate.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';

const asAssociation = (run: Run<'contextSummary'>): Run<'associate'> => ({ ...run, result: run.result.association });

/** The levels of one column that a context is rich in, the clearest first. */
const levelsOf = (features: OverviewFeature[], context: number) =>
  sort(features, ({ significance }) => significance[context])
    .filter(({ states }) => states[context])
    .map(({ high, low, states }) => (states[context] === 1 ? high : low))
    .join(', ');

export const presenter: Presenter<'contextSummary'> = {
  title: 'Summary of the contexts',
  summary: (run) => association.summary(asAssociation(run)),
  methods: (run) => association.methods(asAssociation(run)),
  citations: (run) => association.citations(asAssociation(run)),
  tables({ result }) {
    const { groups, sizes, features } = result.association;
    const columns = group(features, ({ column }) => column);
    return [
      {
        name: 'context-summary',
        title: 'What each context is enriched in',
        columns: [groupColumn, 'Samples', 'Genes', ...columns.keys()],
        rows: groups.map((name, context) => [
          name,
          sizes[context],
          result.genes[context],
          ...[...columns.values()].map((each) => levelsOf(each, context)),
        ]),
      },
    ];
  },
  figures: (run) =>
    association.figures(asAssociation(run), undefined).filter(({ name }) => name === 'clinical-overview'),
};
