import type { HeatmapBlock } from '../../../engine/generated/commands.ts';
import { counted, listed } from '../../../plot/words.ts';
import { type Cells, cellsOf, cohortHeatmap } from '../../kit/cohort-heatmap.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';

const scalings = {
  'z-score': 'Each gene was standardised across the cohort. ',
  centred: 'Each gene was centred on its mean. ',
  none: '',
};

function orderOf({ options }: Run<'heatmap'>, side: 'geneOrder' | 'sampleOrder'): string {
  const distance = options.distance === 'correlation' ? "one minus Pearson's correlation" : 'Euclidean distance';
  const phrases = {
    clustered: `ordered by hierarchical clustering (${options.linkage} linkage, ${distance})`,
    gradient: 'ordered along their first principal component',
    given: 'left in their given order',
  };
  return phrases[options[side]];
}

const blockNames = (blocks: HeatmapBlock[]) => blocks.flatMap(({ name, size }) => Array<string>(size).fill(name));

export const presenter: Presenter<'heatmap', Cells> = {
  title: 'Heatmap',
  summary({ result: { genes, samples, groups }, options }) {
    const split = groups.length > 0 ? `, split into ${listed(groups.map(({ name }) => name))}` : '';
    const sorted = options.sortBy.length > 0 ? `, sorted by ${options.sortBy.join(', then ')}` : '';
    return `${counted(genes.length, 'gene')} in ${counted(samples.length, 'sample')}${split}${sorted}.`;
  },
  methods(run) {
    const { result, options } = run;
    const isChosen = options.genes.length > 0 || result.groups.some(({ rows }) => rows.length > 0);
    const within = result.groups.length > 0 ? ' within each group' : '';
    const sorted = options.sortBy.length > 0 ? `, then sorted by ${listed(options.sortBy)}` : '';
    const [genes, samples] = [orderOf(run, 'geneOrder'), orderOf(run, 'sampleOrder')];
    const order =
      genes === samples ? `Genes and samples were ${genes}` : `Genes were ${genes} and samples were ${samples}`;
    return `The heatmap shows ${counted(result.genes.length, isChosen ? 'chosen gene' : 'most variable gene')}. ${scalings[result.scaling]}${order}${within}${sorted}.`;
  },
  citations: () => [],
  tables: ({ result }) =>
    (['gene', 'sample'] as const).map((noun) => {
      const blocks = blockNames(result[`${noun}Blocks`]);
      const rows = result[`${noun}s`].map((name, index) => [name, index + 1, blocks[index]]);
      return { name: `heatmap-${noun}s`, title: `Order of the ${noun}s`, columns: [noun, 'position', 'block'], rows };
    }),
  load: ({ result }, engine) => cellsOf(engine, result),
  figures: (_, cells) => [cohortHeatmap(cells, { name: 'heatmap', title: 'Heatmap' })],
};
