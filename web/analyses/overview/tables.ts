import type { Column, Finding, Findings, Group, Naming } from '../../engine/generated/commands.ts';
import { fdrColumn, pColumn } from '../../plot/statistics-words.ts';
import type { Cell, Table, TableColumn } from '../../plot/table.ts';
import { slug } from '../../plot/words.ts';
import { linkText, stabilityHelp } from './words.ts';

/** Null where missing. */
export const cellsOf = ({ text, numbers }: Column) => text.map((cell, row) => (cell ? (numbers[row] ?? cell) : null));

const inFile = (label: string) => ({ label, fileOnly: true });

export function findingList({ findings, outcome }: Findings): Table {
  const hasLinks = findings.some(({ associations }) => associations.length > 0);
  return {
    name: 'findings',
    title: 'Findings, most telling first',
    columns: [
      'Finding',
      'Kind',
      'Samples',
      'Shape',
      { label: 'Stability', help: stabilityHelp },
      'Lead genes',
      inFile('Found by'),
      { label: 'Strongest clinical link', fileOnly: !hasLinks },
      { label: 'Hazard ratio', help: 'For one standard deviation of its score.', fileOnly: !outcome },
      inFile('Hazard ratio, lower'),
      inFile('Hazard ratio, upper'),
      { ...fdrColumn, fileOnly: !outcome },
      inFile('Caution'),
      inFile('Members'),
    ],
    rows: findings.map(({ name, kind, samples, shape, stability, naming, methods, associations: [link], survival }) => [
      name,
      kind,
      samples.length,
      shape,
      stability,
      naming.leadGenes.slice(0, 5),
      methods,
      link && linkText(link),
      survival?.hazard.ratio,
      survival?.hazard.lower,
      survival?.hazard.upper,
      survival?.q,
      naming.caution,
      samples,
    ]),
  };
}

/** Groups from another analysis, such as called subtypes, which give each sample one column. */
export interface Labels {
  label: string;
  groups: Group[];
}

/** Groups that overlap give long lists, which only the file holds. */
function labelColumn(samples: string[], { label, groups }: Labels): [TableColumn, Cell[]] {
  const names = new Map<string, string[]>();
  for (const group of groups) {
    for (const sample of group.samples) names.set(sample, [...(names.get(sample) ?? []), group.name]);
  }
  const fileOnly = [...names.values()].some(({ length }) => length > 1);
  return [{ label, fileOnly }, samples.map((sample) => names.get(sample)?.join('; '))];
}

export function patientTable({ samples, findings, clinical }: Findings, labels: Labels[] = []): Table {
  const columns: [Table['columns'][number], Cell[]][] = [
    ['Sample', samples],
    ...labels.map((each) => labelColumn(samples, each)),
    ...findings.map(({ name, scores }): [string, Cell[]] => [`${name}: score`, scores]),
    ...clinical.map((column): [string, Cell[]] => [column.name, cellsOf(column)]),
    ...findings.map((finding): [string, Cell[]] => {
      const members = new Set(finding.samples);
      return [`${finding.name}: member`, samples.map((sample) => members.has(sample))];
    }),
  ];
  return {
    name: 'patients',
    title: 'Every sample',
    columns: columns.map(([column]) => column),
    rows: samples.map((_, row) => columns.map(([, cells]) => cells[row])),
  };
}

/** One table for several findings or, without its first column, for one. */
function partsTable(
  findings: { name: string }[],
  part: string,
  title: string,
  columns: Table['columns'],
  rowsOf: (index: number) => Cell[][],
): Table {
  const [only] = findings.length === 1 ? findings : [];
  return {
    name: `${only ? slug(only.name) : 'finding'}-${part}`,
    title,
    columns: [{ label: 'Finding', fileOnly: Boolean(only) }, ...columns],
    rows: findings.flatMap(({ name }, index) => rowsOf(index).map((row) => [name, ...row])),
  };
}

export const evidenceTable = (named: { name: string; naming: Naming }[]): Table =>
  partsTable(
    named,
    'evidence',
    'Evidence for the name',
    [
      'Reads as',
      'Gene set',
      { label: 'Genes', help: 'How many of its first genes are in the set.' },
      { ...pColumn, help: 'Hypergeometric, and corrected for all the sets that were tried.' },
      'Which',
    ],
    (index) =>
      (named[index]?.naming.evidence ?? []).map(({ name, set, collection, genes, depth, p }) => [
        name,
        `${set}: ${collection}`,
        `${genes.length} of ${depth}`,
        p,
        genes,
      ]),
  );

export const sourceTable = (findings: Finding[]): Table =>
  partsTable(
    findings,
    'sources',
    'Where it comes from, and its variants',
    [
      'Found as',
      'Method',
      { label: 'Reads as', help: 'Its name once it was cut and redrawn.' },
      { label: 'Correlation', help: "Of its own score with the finding's." },
    ],
    (index) =>
      (findings[index]?.sources ?? []).map(({ name, method, label, correlation }) => [
        name,
        method,
        label,
        correlation,
      ]),
  );

export const geneTable = (findings: Finding[]): Table =>
  partsTable(findings, 'genes', 'Its genes, most typical first', ['Gene', 'In its samples'], (index) => {
    const { genes = [], down } = findings[index] ?? {};
    const lower = new Set(down);
    return genes.map((gene) => [gene, lower.has(gene) ? 'lower' : 'higher']);
  });

export const linkTable = (findings: Finding[]): Table =>
  partsTable(findings, 'clinical', 'Clinical links', ['Its samples against the rest', fdrColumn], (index) =>
    (findings[index]?.associations ?? []).map((link) => [linkText(link), link.q]),
  );

/** A table of groups, whose first column is their own name, with what their genes call them. */
export const withNames = (table: Table, names: Naming[]): Table => ({
  ...table,
  columns: table.columns.toSpliced(1, 0, { label: 'Reads as', help: 'The biology of its first genes.' }),
  rows: table.rows.map((row, index) => row.toSpliced(1, 0, names[index]?.name)),
});
