import type { Context, Contexts } from '../../engine/generated/commands.ts';
import { shortestFloat32 } from '../../engine/values.ts';
import { matrixRows, type Table } from '../../plot/table.ts';

export const contextList = ({ contexts }: Contexts): Table => ({
  name: 'contexts',
  title: 'Contexts, best first',
  columns: [
    { label: 'Context', format: 'group' },
    'Samples',
    'Genes',
    { label: 'Motifs', help: 'Drivers, each with its passengers.' },
    { label: 'Score', help: 'How much evidence its genes give for its samples. It ranks contexts, and is no test.' },
    { label: 'FDR', format: 'p', help: 'The smallest among its motifs.' },
    { label: 'Folded', help: 'Near-duplicates folded into it.' },
    'Genes, most typical first',
    { label: 'Samples, most typical first', fileOnly: true },
  ],
  rows: contexts.map(({ name, samples, genes, motifs, score, q, folded }) => [
    name,
    samples.length,
    genes.length,
    motifs,
    score,
    q,
    folded,
    genes,
    samples,
  ]),
});

export const contextGenes = (contexts: Context[], name = 'context-genes', title = 'Genes of each context'): Table => ({
  name,
  title,
  columns: [
    { label: 'Context', format: 'group', fileOnly: contexts.length === 1 },
    'Gene',
    'State',
    { label: 'Conditioning', help: "The share of the context's samples in which the gene is not in this state." },
    { label: 'Crosstalk', help: 'The share of the other samples in which it is.' },
    { label: 'p', format: 'p', help: 'Of that overlap. The samples were chosen by these genes, so it only describes.' },
    { label: 'Passengers', help: 'For a driver, how many genes follow it.' },
    { label: 'Motif p', format: 'p', fileOnly: true },
    { label: 'Motif FDR', format: 'p' },
  ],
  rows: contexts.flatMap((context) =>
    context.members.map(({ gene, state, conditioning, crosstalk, p, motif }) => [
      context.name,
      gene,
      state,
      conditioning,
      crosstalk,
      p,
      motif?.passengers,
      motif?.p,
      motif?.q,
    ]),
  ),
});

export const contextSamples = (
  contexts: Context[],
  name = 'context-samples',
  title = 'Samples of each context',
): Table => ({
  name,
  title,
  columns: [
    { label: 'Context', format: 'group', fileOnly: contexts.length === 1 },
    'Sample',
    { label: 'Likelihood', help: "The weighted share of the context's motifs that the sample is in." },
  ],
  rows: contexts.flatMap((context) =>
    context.samples.map((sample, index) => [context.name, sample, shortestFloat32(context.likelihoods[index] ?? 0)]),
  ),
});

export function contextDistances(result: Contexts, side: 'gene' | 'sample'): Table {
  const names = result.contexts.map(({ name }) => name);
  return {
    name: `context-${side}-distances`,
    title: `Jaccard distances between the contexts' ${side}s`,
    columns: [{ label: 'Context', format: 'group' }, ...names],
    rows: matrixRows(names, result[`${side}Distances`].between),
  };
}

export const contextSteps = ({ counts, contexts, minSamples }: Contexts): Table => ({
  name: 'context-steps',
  title: 'What each step kept',
  columns: ['Step', 'Kept'],
  rows: [
    ['Genes', counts.genes],
    ['Genes that vary enough', counts.genesUsed],
    ['Drivers: a gene in one state, in enough samples', counts.drivers],
    ['Motifs: drivers with passengers', counts.motifs],
    ['Motifs within the false discovery rate', counts.significantMotifs],
    ['Clusters of motifs', counts.clusters],
    [`Clusters with at least ${minSamples} samples`, counts.largeEnough],
    ['Contexts with enough genes once near-duplicates are folded', counts.distinct],
    ['Contexts reported', contexts.length],
  ],
});
