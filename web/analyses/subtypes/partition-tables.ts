import { mean } from 'd3';
import type { Partition, Partitions } from '../../engine/generated/commands.ts';
import type { Table } from '../../plot/table.ts';

const confidenceHelp = "The share of the runs' vote that the sample's class won.";

const unusualBases: Partial<Record<Partition['basis'], string>> = {
  'known programmes': 'These classes rest on the genes of known programmes alone.',
  biclusters: 'These classes grew from biclusters, and need not be what varies most.',
};

/** Empty for a partition of the most variable genes, which is what a reader assumes. */
export const basisInWords = ({ basis }: Partition) => unusualBases[basis] ?? '';

export const labelTable = ({ samples, partitions }: Partitions): Table => ({
  name: 'partitions',
  title: 'The class of each sample',
  columns: [
    'Sample',
    ...partitions.flatMap((_, index) => [
      { label: `Partition ${index + 1}`, format: 'group' as const },
      { label: `Confidence ${index + 1}`, format: 'percent' as const, help: confidenceHelp },
    ]),
  ],
  rows: samples.map((sample, row) => [
    sample,
    ...partitions.flatMap(({ labels, confidence }) => [labels[row], confidence[row]]),
  ]),
});

export const classTable = ({ groups, labels, confidence }: Partition, rank: number): Table => ({
  name: `partition-${rank}-classes`,
  title: `The classes of partition ${rank}`,
  columns: [
    { label: 'Class', format: 'group' },
    'Samples',
    { label: 'Mean confidence', format: 'percent', help: confidenceHelp },
    'Kind',
    'Higher',
    'Lower',
    { label: 'Marker genes', fileOnly: true },
  ],
  rows: groups.map(({ name, samples, kind, caution, leadGenes, leadHigh, genes }) => [
    name,
    samples.length,
    mean(confidence.filter((_, row) => labels[row] === name)),
    caution ? `${kind}. ${caution}` : kind,
    ...[true, false].map((high) => leadGenes.filter((_, gene) => leadHigh[gene] === high).slice(0, 6)),
    genes,
  ]),
});

export const evidenceTable = ({ tried }: Partitions): Table => ({
  name: 'partition-evidence',
  title: 'Evidence for each number of classes',
  columns: [
    'Classes',
    { label: 'Stability', help: 'The mean adjusted Rand index of the runs with the partition.' },
    { label: 'Gain', help: 'The log-likelihood per sample by which the classes beat one normal distribution.' },
    { label: 'Gain under the null', help: 'What one normal distribution seldom reaches.' },
    'Supported',
  ],
  rows: tried.map(({ clusters, stability, gain, nullGain, supported }) => [
    clusters,
    stability,
    gain,
    nullGain,
    supported,
  ]),
});
