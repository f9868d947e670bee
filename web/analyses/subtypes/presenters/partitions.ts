import type { Engine } from '../../../engine/engine.ts';
import { counted, listed, number } from '../../../plot/words.ts';
import { cohortHeatmap, loadCells } from '../../kit/cohort-heatmap.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { consensusFigure, evidenceFigure } from '../partition-figures.ts';
import { basisInWords, classTable, evidenceTable, labelTable } from '../partition-tables.ts';

const genesPerClass = 8;

const load = ({ result, inputs: { cohort } }: Run<'partitions'>, engine: Engine) =>
  Promise.all(
    result.partitions.map(({ groups: classes }) => {
      const groups = classes.map(({ name, samples, genes }) => ({
        name,
        samples,
        genes: genes.slice(0, genesPerClass),
      }));
      return groups.some(({ genes }) => genes.length > 0)
        ? loadCells(engine, { cohort, groups }, { geneOrder: 'given' })
        : undefined;
    }),
  );

export const presenter: Presenter<'partitions', Awaited<ReturnType<typeof load>>> = {
  title: 'Classes found in the data',
  summary({ result: { samples, partitions, setAside } }) {
    const subject = `${setAside.length > 0 ? `With ${listed(setAside)} set aside, the` : 'The'} ${counted(samples.length, 'sample')}`;
    const [best, ...others] = partitions;
    if (!best) return `${subject} show no classes: no division of them fits better than gradients alone would.`;
    const classes = listed(
      best.groups.map(({ name, samples }) => `${name} (${number(samples.length)})`),
      8,
    );
    const doubt = best.evidence.supported
      ? ''
      : ' The data do not support these as separate classes: they may only cut gradients.';
    const more =
      others.length > 0
        ? ` There ${others.length === 1 ? 'is one other way' : 'are two other ways'} to divide them.`
        : '';
    return `${subject} divide best into ${best.groups.length} classes: ${classes}.${basisInWords(best) && ` ${basisInWords(best)}`}${doubt}${more}`;
  },
  methods: ({ result: { setAside, tried }, options }) =>
    `${setAside.length > 0 ? `${listed(setAside, setAside.length)} ${setAside.length > 1 ? 'were' : 'was'} regressed out of each gene. ` : ''}For ${options.clusters ? `${options.clusters} classes` : `each number of classes from 2 to ${tried.at(-1)?.clusters ?? 2}`}, Gaussian mixtures with a shared covariance were fitted to the principal components of the most variable genes, and of the genes of known programmes where the matrix had them, on subsamples and from varied starts (k-means, and biclusters that hardly overlapped). The partitions that recurred most were settled by a vote and ranked by their recurrence and the specificity of their markers, and their likelihood was compared with that of mixtures fitted to a single multivariate normal distribution.`,
  citations: () => [],
  tables: ({ result }) => [
    ...(result.partitions.length > 0 ? [labelTable(result)] : []),
    ...result.partitions.map((partition, index) => classTable(partition, index + 1)),
    evidenceTable(result),
  ],
  load,
  figures: ({ result }, cells) => [
    ...result.partitions.flatMap((partition, index) => {
      const titles = {
        name: `partition-${index + 1}-heatmap`,
        title: `Marker genes of partition ${index + 1}`,
        caption: `Up to ${genesPerClass} genes of each class, across all samples.`,
      };
      const its = cells[index];
      return [...(its ? [cohortHeatmap(its, titles)] : []), consensusFigure(result, partition, index + 1)];
    }),
    ...(result.tried.length > 1 ? [evidenceFigure(result)] : []),
  ],
};
