import type { Engine } from '../../../engine/engine.ts';
import type { Group, Markers } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg } from '../../../plot/statistics-words.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import { type Cells, cohortHeatmap, loadCells } from '../../kit/cohort-heatmap.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { markersTable } from '../table.ts';
import { volcano } from '../volcano.ts';
import { type Labelled, pairOf, smyth } from '../words.ts';

const law =
  'Law CW, Chen Y, Shi W, Smyth GK (2014). Voom: precision weights unlock linear model analysis tools for RNA-seq read counts. Genome Biology 15, R29.';

const sized = ({ label, samples }: Labelled) => `${label} (${counted(samples.length, 'sample')})`;
const led = ({ genes }: Group) => (genes.length > 0 ? `, led by ${listed(genes.slice(0, 3))}` : '');

/** "paired within 3 patients and adjusted for age", or nothing. */
const designOf = ({ pairs, covariates }: Markers) =>
  [
    ...(pairs > 0 ? [`paired within ${counted(pairs, 'patient')}`] : []),
    ...(covariates.length > 0 ? [`adjusted for ${listed(covariates, 20)}`] : []),
  ].join(' and ');

function summary({ result, options }: Run<'markers'>): string {
  const [first, second] = pairOf(result, options.by);
  const limit = result.fromExpression
    ? `by ${number(result.minEffect)} standard deviations or more`
    : `at a false discovery rate of ${number(100 * options.fdr)}%`;
  const tested = counted(result.genes.length, 'gene');
  const finding =
    first.genes.length + second.genes.length === 0
      ? `None of ${tested} differs clearly between ${sized(first)} and ${sized(second)} ${limit}.`
      : `Of ${tested}, ${counted(first.genes.length, 'is', 'are')} higher in ${sized(first)} than in ${sized(second)} ${limit}${led(first)}; ${counted(second.genes.length, 'is', 'are')} lower${led(second)}.`;
  const design = designOf(result);
  return [
    finding,
    ...(design ? [`The comparison is ${design}.`] : []),
    ...(result.fromExpression ? ['These groups were drawn from the same genes, so no p-value is given.'] : []),
  ].join(' ');
}

function methods({ result, options }: Run<'markers'>): string {
  const [first, second] = pairOf(result, options.by);
  const test = [
    'by the moderated t (Smyth 2004)',
    result.weighted && "with voom's precision weights (Law and others 2014)",
    designOf(result),
  ].filter(Boolean);
  const rate = `a false discovery rate (Benjamini and Hochberg 1995) of at most ${options.fdr}`;
  const limits = [
    ...(result.minEffect > 0 ? [`an effect of at least ${result.minEffect} standard deviations`] : []),
    ...(options.minDifference > 0 ? [`a difference of at least ${options.minDifference}`] : []),
    result.fromExpression ? `a t that, in groups fixed beforehand, would give ${rate}` : rate,
  ];
  const caution = result.fromExpression
    ? ' As the groups were drawn from the same expression data, effect sizes are reported and error rates are not.'
    : result.shuffled
      ? ' As a group was small, the rate was also checked against up to 500 shuffles of the groups.'
      : '';
  return `${counted(result.genes.length, 'gene was', 'genes were')} compared between ${sized(first)} and ${sized(second)} ${test.join(', ')}. Markers had ${listed(limits)}.${caution}`;
}

const genesEachWay = 20;

async function loadStrongest({ inputs: { cohort }, result }: Run<'markers'>, engine: Engine) {
  const groups = result.groups.map((group) => ({ ...group, genes: group.genes.slice(0, genesEachWay) }));
  if (groups.every(({ genes }) => genes.length === 0)) return undefined;
  // Normal tissue that was brought back for this comparison is not in the cohort that a heatmap draws from.
  const samples = groups.flatMap((group) => group.samples);
  if ((await engine.run('slice', { cohort, samples, genes: [] })).samples.length < samples.length) return undefined;
  const order = { geneOrder: 'given', sampleOrder: 'gradient' } as const;
  return loadCells(engine, { cohort, groups }, order, (layout) => ({ ...layout, groups: [] }));
}

export const presenter: Presenter<'markers', Cells | undefined> = {
  title: 'Marker genes',
  summary,
  methods,
  citations: ({ result }) => [smyth, ...(result.weighted ? [law] : []), benjaminiHochberg],
  tables: ({ result, options }) => [markersTable(result, pairOf(result, options.by))],
  load: loadStrongest,
  figures: ({ result, options }, cells) => [
    volcano(result, pairOf(result, options.by)),
    ...(cells ? [cohortHeatmap(cells, { name: 'markers-heatmap', title: 'The strongest markers each way' })] : []),
  ],
};
