import type { EnrichedSet, GroupEnrichment } from '../../engine/generated/commands.ts';
import { fdrColumn, groupColumn, pColumn } from '../../plot/statistics-words.ts';
import type { Cell, Table } from '../../plot/table.ts';
import { isDirected } from './words.ts';

const overlapColumns = ['Shared', { label: 'Fold', help: 'The genes shared, over the number that chance would give.' }];
const rankedColumns: Table['columns'] = [
  { label: 'Correlation', help: 'The mean between the genes of the set.', fileOnly: true },
  't',
  { label: 'p of shift', format: 'p', help: "The set's own shift, against its variation between samples." },
];

const evidenceOf = ({ ranked, genes, fold }: EnrichedSet): Cell[] =>
  ranked ? [ranked.correlation, ranked.t, ranked.shiftP] : [genes.length, fold];

export function enrichmentTable(groups: GroupEnrichment[]): Table {
  const isRanked = groups.some(({ source }) => source === 'ranks');
  return {
    name: 'enrichment',
    title: 'Gene sets',
    columns: [
      groupColumn,
      'Gene set',
      { label: 'Description', fileOnly: true },
      'Direction',
      ...(isRanked ? rankedColumns : overlapColumns),
      { label: 'Tested', help: "The set's genes within the universe." },
      { label: 'Members', help: 'All the genes of the set.' },
      pColumn,
      fdrColumn,
      isRanked ? 'Leading genes' : 'Genes',
    ],
    rows: groups.flatMap((group) =>
      group.sets.map((set) => [
        group.name,
        set.name,
        set.description,
        isDirected(group) ? set.direction : null,
        ...evidenceOf(set),
        set.size,
        set.members,
        set.p,
        set.q,
        set.genes,
      ]),
    ),
  };
}

export const tallyTable = (groups: GroupEnrichment[]): Table => ({
  name: 'enrichment-counts',
  title: 'What was tested',
  columns: [groupColumn, 'Genes up', 'Genes down', 'Universe', 'Sets tested', 'Sets up', 'Sets down'],
  rows: groups.map(({ name, up, down, universe, setsTested }) => [
    name,
    up.genes,
    down.genes,
    universe,
    setsTested,
    up.significant,
    down.significant,
  ]),
});
