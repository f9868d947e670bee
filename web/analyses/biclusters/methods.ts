// What each biclustering method is called, and how a methods section describes and cites it.
import type { Biclusters } from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';
import type { Run } from '../kit/presenter.ts';

export const references = {
  affinity: 'Frey BJ, Dueck D (2007). Clustering by passing messages between data points. Science 315:972-976.',
  apIsa:
    'Yang L and others (2017). Analysis of breast cancer subtypes by AP-ISA biclustering. BMC Bioinformatics 18:481.',
  isa: 'Bergmann S, Ihmels J, Barkai N (2003). Iterative signature algorithm for the analysis of large-scale gene expression data. Physical Review E 67:031902.',
  las: 'Shabalin AA, Weigman VJ, Perou CM, Nobel AB (2009). Finding large average submatrices in high dimensional data. Annals of Applied Statistics 3:985-1012.',
  cc: 'Cheng Y, Church GM (2000). Biclustering of expression data. Proceedings of ISMB 8:93-103.',
  ssvd: 'Lee M, Shen H, Huang JZ, Marron JS (2010). Biclustering via sparse singular value decomposition. Biometrics 66:1087-1095.',
  sparseBc:
    'Tan KM, Witten DM (2014). Sparse biclustering of transposable data. Journal of Computational and Graphical Statistics 23:985-1008.',
  capture:
    'Hartung M and others (2024). UnPaSt: unsupervised patient stratification by biclustering of omics data. arXiv:2408.00200.',
};

interface Method {
  name: string;
  /** Follows "Biclusters were found by". */
  how(run: Run<'biclusters'>): string;
  citations: string[];
}

const directions = { up: 'high', down: 'low', both: 'high or low' };
const filters = {
  significance:
    ' A bicluster was kept if its robustness was beyond those found with each gene shuffled, and its members were tested at a false discovery rate of 1%.',
  robustness: ' A bicluster was kept if it was more robust than any found with all values shuffled.',
  none: '',
};

function isaDetails({ options, result }: Run<'biclusters'>, byDefault: [genes: string, samples: string]): string {
  const [genes, samples] = [options.geneThresholds, options.sampleThresholds].map(
    (given, side) => given?.join(', ') || byDefault[side],
  );
  return `${counted(result.settings.runs ?? 0, 'run')} seeking ${directions[options.direction]} genes, with gene thresholds of ${genes} and sample thresholds of ${samples} standard deviations.${filters[options.filter]}`;
}

export const methods: Record<Biclusters['method'], Method> = {
  consensus: {
    name: 'Consensus',
    how: () =>
      "Exprism's consensus method, which takes tight gene modules, each cut where its scores divide, and sample clusters that recur over many runs of k-means, and keeps those that beat a rank-based bound on chance.",
    citations: [],
  },
  'ap-isa': {
    name: 'AP-ISA',
    how: (run) =>
      `AP-ISA (Yang and others 2017): seeds drawn within ${counted(run.result.settings.clusters ?? 0, 'cluster')} of affinity propagation (Frey and Dueck 2007) were grown by the iterative signature algorithm (Bergmann and others 2003), in ${isaDetails(run, ['1.6', '0.2 to 2, by cluster size,'])}`,
    citations: [references.apIsa, references.affinity, references.isa],
  },
  isa: {
    name: 'ISA',
    how: (run) =>
      `the iterative signature algorithm (Bergmann and others 2003), in ${isaDetails(run, ['1 to 3', '1 to 3'])}`,
    citations: [references.isa],
  },
  las: {
    name: 'LAS',
    how: ({ options }) =>
      `the search for large average submatrices (Shabalin and others 2009), seeking ${directions[options.direction]} blocks with a score of ${number(options.minScore)} or more, from up to ${counted(options.searches, 'random start')} each.`,
    citations: [references.las],
  },
  cc: {
    name: 'Cheng-Church',
    how: ({ options, result }) =>
      `the method of Cheng and Church (2000) with delta ${number(result.settings.delta)} and alpha ${options.alpha}, ${options.rules === 'biclust' ? 'each gene joining one bicluster at most' : 'found cells being masked with random values'}.`,
    citations: [references.cc],
  },
  ssvd: {
    name: 'SSVD',
    how: ({ options }) =>
      `sparse singular value decomposition (Lee and others 2010) with gamma ${options.gamma} and penalties chosen by BIC.`,
    citations: [references.ssvd],
  },
  'sparse-bc': {
    name: 'Sparse BC',
    how: ({ options, result }) =>
      `sparse biclustering (Tan and Witten 2014) with ${options.geneGroups} groups of genes, ${options.sampleGroups} of samples, and lambda ${number(result.settings.lambda)} as chosen by BIC.${options.joinBlocks ? ' Blocks of one row or column with like means were joined.' : ''}`,
    citations: [references.sparseBc],
  },
};
