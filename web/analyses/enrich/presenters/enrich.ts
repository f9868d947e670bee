import { benjaminiHochberg } from '../../../plot/statistics-words.ts';
import { counted, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { enrichmentOverview, enrichmentTable, groupSetsFigure } from '../figures.ts';

export const presenter: Presenter<'enrich'> = {
  title: 'Gene-set enrichment',
  summary({ result: { groups, setsTested }, options }) {
    const enriched = groups.filter(({ significant }) => significant > 0);
    const tested = `${counted(setsTested, 'gene set')} at a false discovery rate of ${percent(options.fdr)}`;
    if (enriched.length === 0) return `No group is enriched in any of ${tested}.`;
    const examples = enriched.slice(0, 3).map(({ name, sets }) => `${name} in ${sets[0]?.name}`);
    return `${enriched.length} of ${counted(groups.length, 'group')} ${enriched.length === 1 ? 'is' : 'are'} enriched among ${tested}: ${examples.join('; ')}.`;
  },
  methods: ({ result }) =>
    `Each group's genes were tested for over-representation of ${counted(result.setsTested, 'gene set')} (${number(result.minSize)} to ${number(result.maxSize)} genes) by the hypergeometric test, against a universe of ${counted(result.universe, 'gene')}, with false discovery rates within each group (Benjamini and Hochberg 1995).`,
  citations: () => [benjaminiHochberg],
  tables: ({ result }) => [enrichmentTable(result.groups)],
  figures({ result, options }) {
    const overview = enrichmentOverview(result, options.fdr);
    const leading = result.groups.filter(({ sets }) => sets.length > 0).slice(0, 3);
    return overview ? [overview] : leading.map((group) => groupSetsFigure(group, options.fdr));
  },
};
