import { greatest, least } from 'd3';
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
  { label: 'With expression', help: "Spearman's correlation over the group and its rest." },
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
  columns: [
    groupColumn,
    { label: 'Genes', help: 'Those with a probe in the region.' },
    'Genes in group',
    ...contrastColumns,
  ],
  rows: groups.flatMap(({ name, regions, genesInGroup }) =>
    regions.map(({ genes, contrast }) => [name, genes, genesInGroup || null, ...contrastCells(contrast)]),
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
    const judged = groups.filter(({ regions }) => regions.some(({ representative }) => representative));
    const sparse = groups.length - judged.length;
    if (judged.length === 0) {
      const { name, genesCovered = 0, genesInGroup = 0 } = greatest(groups, (group) => group.genesCovered) ?? {};
      return `Too few of any group's genes have probes to speak for it: at most ${genesCovered} of the ${counted(genesInGroup, 'gene')} of “${name}”. Single genes are compared in the table.`;
    }
    const rest = sparse > 0 ? ` For ${counted(sparse, 'other group')}, too few genes have probes.` : '';
    const different = judged.flatMap(({ name, regions, genesInGroup }) =>
      regions
        .filter(({ representative, contrast }) => representative && (contrast.q ?? 1) < 0.05)
        .map(({ genes, contrast }) => ({ name, genes, genesInGroup, ...contrast })),
    );
    const clearest = least(different, ({ p }) => p);
    const among = `Among ${counted(samples, 'sample')},`;
    if (!clearest)
      return `${among} no group's methylation differs from the rest at a false discovery rate of 5%.${rest}`;
    const { name, region, genes, genesInGroup, mean, restMean } = clearest;
    const over =
      genesInGroup > 0
        ? `${genes} of its ${counted(genesInGroup, 'gene')}`
        : `all ${counted(genes, 'gene')} with probes there`;
    const count = new Set(different.map((each) => each.name)).size;
    return `${among} methylation differs from the rest in ${count} of ${counted(judged.length, 'group')}; most clearly in ${name} at ${region} (mean beta ${mean?.toFixed(2)} against ${restMean?.toFixed(2)}, over ${over}).${rest}`;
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
