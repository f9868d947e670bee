import type { Markers } from '../../engine/generated/commands.ts';
import { fdrColumn, pColumn } from '../../plot/statistics-words.ts';
import { matrixRows, type Table, type TableColumn } from '../../plot/table.ts';
import type { Pair } from './words.ts';

export function markersTable(markers: Markers, [first, second]: Pair): Table {
  const columns: Record<string, TableColumn> = {
    difference: {
      label: 'Difference',
      help: `The mean in ${first.label} less that in ${second.label}: on a log2 scale, the log fold change.`,
    },
    mean: { label: 'Mean' },
    t: { label: 't', help: 'Moderated.' },
    p: pColumn,
    q: fdrColumn,
    effect: { label: 'Effect', help: 'The difference in standard deviations.' },
    n: { label: 'n', help: 'The observations with a value of this gene.' },
  };
  return {
    name: 'markers',
    title: `Genes in ${first.label} against ${second.label}`,
    columns: ['Gene', ...markers.statistics.map((name) => columns[name] ?? name)],
    rows: matrixRows(markers.genes, markers.values),
  };
}
