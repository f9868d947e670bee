import { counted, listed, number } from '../../../plot/words.ts';
import { type Cells, groupHeatmap, loadGroupCells } from '../../kit/cohort-heatmap.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { contextMap } from '../map.ts';
import { contextNetwork } from '../network.ts';
import { contextDistances, contextGenes, contextList, contextSamples, contextSteps } from '../tables.ts';

const contextsDrawn = 3;

export const presenter: Presenter<'contexts', Cells[]> = {
  title: 'Contexts',
  summary({ result: { contexts, limit, counts } }) {
    const [best] = contexts;
    if (!best) return limit?.explanation ?? '';
    const cap = counts.distinct > contexts.length ? `, and kept the best ${number(contexts.length)}` : '';
    const lead = contexts.length > 1 ? 'In the first, ' : 'In it, ';
    return `Found ${counted(counts.distinct, 'context')}${cap}. ${lead}${listed(best.genes, 3)} ${best.genes.length > 3 ? 'genes ' : ''}switch together in ${number(best.samples.length)} of the ${counted(counts.samples, 'sample')}.`;
  },
  methods({ result: { counts, scale, minSamples }, options }) {
    const isStandardised = scale === 'z-score';
    const filter = isStandardised ? '' : ` with a log2 variance of at least ${options.minVariance}`;
    const change = isStandardised ? `${options.deviations} standard deviations` : `a ${options.foldChange}-fold change`;
    return [
      'Contexts were mined after Nasser et al. (2011).',
      `The ${counted(counts.genesUsed, 'gene')}${filter} were called low, unchanged or high at ${change} from ${options.reference === 'zero' ? '' : 'their '}${options.reference}.`,
      `Each gene was tried as a driver in ${options.unchanged ? 'all three states' : 'its low and high states'}; passengers needed a conditioning of at most ${options.conditioning}, a crosstalk of at most ${options.crosstalk} and a hypergeometric p < ${options.pairP}.`,
      `Motifs were tested against up to ${number(options.permutations)} random sample sets, and ${number(counts.significantMotifs)} were kept at a false discovery rate of ${options.fdr} (Storey 2002).`,
      `They were grouped by Markov clustering at inflation ${options.inflation} (van Dongen 2000).`,
      `Samples were assigned at a likelihood of ${options.likelihood} (specificity ${options.specificity}, with weights reconstructed from the paper's description), and contexts needed ${counted(minSamples, 'sample')} and ${counted(options.minGenes, 'gene')}.`,
      options.merge
        ? 'Near-duplicates were folded into better-ranked contexts, which gained those of their genes and samples that mostly agreed.'
        : '',
    ]
      .join(' ')
      .trim();
  },
  citations: () => [
    'Nasser S and others (2011). Context-specific gene regulatory networks subdivide intrinsic subtypes of breast cancer. BMC Bioinformatics 12(Suppl 2):S3.',
    'Storey JD (2002). A direct approach to false discovery rates. Journal of the Royal Statistical Society B 64:479-498.',
    'van Dongen S (2000). Graph clustering by flow simulation. PhD thesis, University of Utrecht.',
  ],
  tables: ({ result }) =>
    result.limit
      ? [contextSteps(result)]
      : [
          contextList(result),
          contextGenes(result.contexts),
          contextSamples(result.contexts),
          contextDistances(result, 'gene'),
          contextDistances(result, 'sample'),
          contextSteps(result),
        ],
  load: ({ result, inputs }, engine) =>
    Promise.all(result.contexts.slice(0, contextsDrawn).map((each) => loadGroupCells(engine, inputs.cohort, each, 30))),
  figures: ({ result: { contexts, counts } }, cells) => [
    ...(contexts.length > 0 ? [contextMap(contexts, counts.samples)] : []),
    ...contexts
      .slice(0, contextsDrawn)
      .flatMap((context, index) => [contextNetwork(context), groupHeatmap(context, cells[index] as Cells)]),
  ],
};
