import type { MethylationContrast, MethylationResult } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg, fdrColumn, groupColumn, pColumn } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { counted } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { profileFigure, regionsFigure } from '../figures.ts';

const contrastColumns = [
  'Region',
  'Probes',
  'Mean beta',
  'Of the rest',
  pColumn,
  fdrColumn,
  { label: 'With expression', help: "Spearman's correlation over all samples." },
  { ...pColumn, label: 'Its p' },
];
const contrastCells = ({ region, probes, mean, restMean, p, q, correlation, correlationP }: MethylationContrast) => [
  region,
  probes,
  mean,
  restMean,
  p,
  q,
  correlation,
  correlationP,
];

const regionTable = ({ groups }: MethylationResult): Table => ({
  name: 'methylation-by-region',
  title: 'By region',
  columns: [groupColumn, 'Genes', ...contrastColumns],
  rows: groups.flatMap(({ name, regions }) =>
    regions.map(({ genes, contrast }) => [name, genes, ...contrastCells(contrast)]),
  ),
});

const geneTable = ({ groups }: MethylationResult): Table => ({
  name: 'methylation-by-gene',
  title: 'By gene and region',
  columns: [groupColumn, 'Gene', ...contrastColumns],
  rows: groups.flatMap(({ name, genes }) =>
    genes.map(({ gene, contrast }) => [name, gene, ...contrastCells(contrast)]),
  ),
});

export const presenter: Presenter<'methylation'> = {
  title: 'Methylation',
  summary({ result: { groups, samples } }) {
    const different = groups
      .flatMap(({ name, regions }) => regions.map(({ contrast }) => ({ name, ...contrast })))
      .filter(({ q }) => q !== null && q < 0.05)
      .sort((a, b) => (a.p ?? 1) - (b.p ?? 1));
    const [clearest] = different;
    if (!clearest)
      return `Among ${counted(samples, 'sample')}, no group's methylation differs from the rest at a false discovery rate of 5%.`;
    const count = new Set(different.map(({ name }) => name)).size;
    return `Among ${counted(samples, 'sample')}, methylation differs from the rest in ${count} of ${counted(groups.length, 'group')}; most clearly in ${clearest.name} at ${clearest.region} (mean beta ${clearest.mean?.toFixed(2)} against ${clearest.restMean?.toFixed(2)}).`;
  },
  methods: ({ inputs }) =>
    `For each group, beta values were averaged within each sample over the probes in each region of the group's genes. The group was compared with the other samples by Wilcoxon's test, with false discovery rates after Benjamini and Hochberg (1995)${inputs.cohort ? ", and the averages were correlated with the mean expression of the same genes by Spearman's method" : ''}.`,
  citations: () => [benjaminiHochberg],
  tables: ({ result }) => [regionTable(result), geneTable(result)].filter(({ rows }) => rows.length > 0),
  figures({ result }) {
    const covered = result.groups.filter(({ regions, samples }) => regions.length > 0 && samples.length > 0);
    return covered.length === 0
      ? []
      : [regionsFigure(result, regionTable(result)), ...covered.slice(0, 4).map(profileFigure)];
  },
};
