import type { Engine } from '../../../engine/engine.ts';
import type { Group } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg } from '../../../plot/statistics-words.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import { type Cells, cohortHeatmap, loadCells } from '../../kit/cohort-heatmap.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { type Labelled, markersTable, pairOf, volcano } from '../volcano.ts';

const sized = ({ label, samples }: Labelled) => `${label} (${counted(samples.length, 'sample')})`;
const led = ({ genes }: Group) => (genes.length > 0 ? `, led by ${listed(genes.slice(0, 3))}` : '');

const genesEachWay = 20;

async function loadStrongest({ inputs: { cohort }, result }: Run<'markers'>, engine: Engine) {
  const groups = result.groups.map((group) => ({ ...group, genes: group.genes.slice(0, genesEachWay) }));
  if (groups.every(({ genes }) => genes.length === 0)) return undefined;
  const order = { geneOrder: 'given', sampleOrder: 'gradient' } as const;
  return loadCells(engine, { cohort, groups }, order, (layout) => ({ ...layout, groups: [] }));
}

export const presenter: Presenter<'markers', Cells | undefined> = {
  title: 'Marker genes',
  summary({ result, options }) {
    const [first, second] = pairOf(result, options.by);
    const limit = `a false discovery rate of ${number(100 * options.fdr)}%`;
    if (first.genes.length + second.genes.length === 0)
      return `No gene differs between ${sized(first)} and ${sized(second)} at ${limit}.`;
    const higher = counted(first.genes.length, 'gene is', 'genes are');
    return `At ${limit}, ${higher} higher in ${sized(first)} than in ${sized(second)}${led(first)}; ${counted(second.genes.length, 'is', 'are')} lower${led(second)}.`;
  },
  methods({ result, options }) {
    const [first, second] = pairOf(result, options.by);
    const least = options.minDifference > 0 ? ` and a difference in means of at least ${options.minDifference}` : '';
    return `${counted(result.genes.length, 'gene was', 'genes were')} compared between ${sized(first)} and ${sized(second)} by the moderated t-test (Smyth 2004). Markers had a false discovery rate (Benjamini and Hochberg 1995) of at most ${options.fdr}${least}.`;
  },
  citations: () => [
    'Smyth GK (2004). Linear models and empirical Bayes methods for assessing differential expression in microarray experiments. Statistical Applications in Genetics and Molecular Biology 3, article 3.',
    benjaminiHochberg,
  ],
  tables: ({ result, options }) => [markersTable(result, pairOf(result, options.by))],
  load: loadStrongest,
  figures: ({ result, options }, cells) => [
    volcano(result, pairOf(result, options.by)),
    ...(cells ? [cohortHeatmap(cells, { name: 'markers-heatmap', title: 'The strongest markers each way' })] : []),
  ],
};
