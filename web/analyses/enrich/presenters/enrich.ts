import type { GroupEnrichment } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg } from '../../../plot/statistics-words.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { smyth } from '../../markers/words.ts';
import { enrichmentOverview, groupSetsFigure } from '../figures.ts';
import { runningScoreFigure } from '../running-score.ts';
import { enrichmentTable, tallyTable } from '../tables.ts';
import { coverageOf, isDirected, type Labelled, labelled, supportOf } from '../words.ts';

const wuSmyth =
  'Wu D, Smyth GK (2012). Camera: a competitive gene set test accounting for inter-gene correlation. Nucleic Acids Research 40, e133.';

/** A result that rests on fewer genes stays in the table, but makes no headline. */
const fewestGenesNamed = 4;

/** The best set in each direction, as clauses. */
function leadersOf(group: GroupEnrichment, fdr: number): string[] {
  const named = group.sets.filter((set) => set.q < fdr && supportOf(set) >= fewestGenesNamed);
  return named
    .filter((set) => set === named.find(({ direction }) => direction === set.direction))
    .map((set) => `${set.name} is ${isDirected(group) ? set.direction : 'enriched'} (${coverageOf(set)})`);
}

function verdictOnOne(group: Labelled, tested: string): string {
  const { up, down, size, given, significant } = group;
  const label = size < given ? `${group.label} (${number(size)} of its ${counted(given, 'gene')})` : group.label;
  if (size === 0) return `${label} has no ${group.source === 'markers' ? 'marker genes' : 'genes'} to test.`;
  if (significant === 0) return `${label} is enriched in none of ${tested}.`;
  const passing = isDirected(group)
    ? `${counted(up.significant, 'is', 'are')} up and ${number(down.significant)} down`
    : `${counted(significant, 'is', 'are')} enriched`;
  return `Of ${tested}, ${passing} in ${label}.`;
}

function summary({ result, options }: Run<'enrich'>): string {
  const { setsTested, fdr } = result;
  const groups = labelled(result.groups, options.by);
  const tested = `${counted(setsTested, 'gene set')} at a false discovery rate of ${number(100 * fdr)}%`;
  const enriched = groups.filter(({ significant }) => significant > 0);
  const [only] = groups.length === 1 ? groups : [];
  const verdict = only
    ? verdictOnOne(only, tested)
    : enriched.length === 0
      ? `No group is enriched in any of ${tested}.`
      : `${enriched.length} of ${counted(groups.length, 'group')} ${enriched.length === 1 ? 'is' : 'are'} enriched among ${tested} in each group.`;
  if (enriched.length === 0) return verdict;
  const examples = enriched
    .map((group) => ({ group, leaders: leadersOf(group, fdr).slice(0, only ? 2 : 1) }))
    .filter(({ leaders }) => leaders.length > 0)
    .slice(0, 3)
    .map(({ group, leaders }) => `${only ? 'Most clearly' : `In ${group.label}`}, ${leaders.join(', and ')}.`);
  return [verdict, ...(examples.length > 0 ? examples : ['The sets listed rest on three genes or fewer.'])].join(' ');
}

const uses = ({ result }: Run<'enrich'>, kind: GroupEnrichment['source']) =>
  result.groups.some(({ source }) => source === kind);

function methods(run: Run<'enrich'>): string {
  const { result, options } = run;
  const sets = `${counted(result.setsTested, 'gene set')} (${number(result.minSize)} to ${number(result.maxSize)} genes)`;
  const model = `the moderated t (Smyth 2004) against ${options.against ?? 'the other samples'}${options.covariates.length > 0 ? `, adjusted for ${listed(options.covariates, 20)}` : ''}`;
  const rates =
    'False discovery rates were taken within each group, over both directions (Benjamini and Hochberg 1995).';
  if (uses(run, 'ranks')) {
    const correlation = options.estimateCorrelation ? 'estimated for each set' : `fixed at ${options.correlation}`;
    const confirmation = options.confirm
      ? " Each set's mean statistic was also tested against its own variance between samples, and the larger p-value taken."
      : '';
    return `For each group, ${counted(result.universe, 'gene was', 'genes were')} ranked by ${model}, and ${sets} tested by camera (Wu and Smyth 2012), with the correlation between genes ${correlation}.${confirmation} ${rates}`;
  }
  const markers = uses(run, 'markers') ? `Marker genes were found by ${model}. ` : '';
  return `${markers}Each group's higher and lower genes were tested apart for over-representation of ${sets} by the hypergeometric test, against a universe of ${counted(result.universe, 'gene')}. ${rates}`;
}

export const presenter: Presenter<'enrich'> = {
  title: 'Gene-set enrichment',
  summary,
  methods,
  citations: (run) => [
    ...(uses(run, 'ranks') || uses(run, 'markers') ? [smyth] : []),
    ...(uses(run, 'ranks') ? [wuSmyth] : []),
    benjaminiHochberg,
  ],
  tables: ({ result }) => [enrichmentTable(result.groups), tallyTable(result.groups)],
  figures({ result, options }) {
    const overview = enrichmentOverview(result);
    const leading = labelled(result.groups, options.by)
      .filter(({ sets }) => sets.length > 0)
      .slice(0, 3);
    return [
      ...(overview ? [overview] : leading.map((group) => groupSetsFigure(group, result.fdr))),
      ...leading.flatMap((group) => runningScoreFigure(group, group.sets[0]) ?? []),
    ];
  },
};
