// The tables of a decomposition.
import { median } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { cellOf } from '../../engine/values.ts';
import { type Cell, matrixRows, type Table, type TableColumn } from '../../plot/table.ts';
import { columnOf, type Estimates, estimatesOf } from './estimates.ts';
import { fractionsTable } from './fractions.ts';
import { nonZeroCounts } from './summary.ts';

/** The names of the tables that belong to the weights. */
export const weightTables = ['weights', 'hallmark-weights', 'knots'];

/** Columns without cells are left out. */
function tableOfColumns(name: string, title: string, all: [string | TableColumn, readonly Cell[] | null][]): Table {
  const columns = all.filter(([, cells]) => cells?.length);
  return {
    name,
    title,
    columns: columns.map(([column]) => column),
    rows: (columns[0]?.[1] ?? []).map((_, row) => columns.map(([, cells]) => cells?.[row])),
  };
}

function samplesTable(result: Decomposition): Table {
  const { samples, grouping, groups } = result;
  const groupOf = new Map(groups.flatMap(({ name, samples }) => samples.map((sample) => [sample, name])));
  const explained = "The share of the sample's sum of squares that the weights account for.";
  return tableOfColumns('samples', 'Samples', [
    ['Sample', samples],
    [{ label: 'Group', format: 'group' }, grouping === 'component' ? null : samples.map((name) => groupOf.get(name))],
    [grouping === 'label' ? { label: 'Label', fileOnly: true } : 'Largest weight', result.assigned],
    [{ label: 'Purity score', help: 'In standard deviations of the cohort; not a fraction.' }, result.purity],
    [{ label: 'Fit', help: 'The correlation of the sample with its mixture, on the log scale.' }, result.agreement],
    ['Non-zero weights', nonZeroCounts(result)],
    [{ label: 'Explained', format: 'percent', help: explained }, result.explained],
    [{ label: 'mu', fileOnly: true }, result.mu],
  ]);
}

function componentsTable(result: Decomposition, { margins }: Estimates): Table {
  const { components, alike } = result;
  const alikeOf = (name: string) =>
    alike.filter((pair) => pair.includes(name)).flatMap((pair) => pair.filter((each) => each !== name));
  return tableOfColumns('coverage', 'Genes behind each component', [
    ['Component', components],
    ['Genes found', result.genesFound],
    ['Genes listed', result.genesListed],
    [
      { label: 'Typical margin', help: 'Half the width of the 95% interval, in the median sample.' },
      components.map((_, component) => median(columnOf(margins, component))),
    ],
    ['Hard to tell from', alike.length > 0 ? components.map(alikeOf) : null],
  ]);
}

function knotsTable({ samples, components, paths }: Decomposition): Table {
  const rows = paths.flatMap(({ mu, weights, components: entered }, sample) =>
    mu.flatMap((penalty, knot) =>
      entered.flatMap((component, index) => {
        const [before, here, after] = [-1, 0, 1].map((offset) => Boolean(cellOf(weights, knot + offset, index)));
        return here || before === after
          ? []
          : [[samples[sample], penalty, components[component], after ? 'enters' : 'leaves']];
      }),
    ),
  );
  return { name: 'knots', title: 'Knots of the paths', columns: ['Sample', 'mu', 'Component', 'Event'], rows };
}

export function decompositionTables(result: Decomposition): Table[] {
  const { samples, components, activities, fractions, margins, weights, hallmarks, paths } = result;
  const bySample = (name: string, title: string, matrix: Estimates['values'], columns = components): Table => ({
    name,
    title,
    columns: ['Sample', ...columns],
    rows: matrixRows(samples, matrix),
  });
  const estimates = estimatesOf(result);
  return [
    activities && bySample('activities', 'Activities', activities),
    fractions && fractionsTable(result, fractions),
    margins && bySample('margins', 'Half-widths of the 95% intervals', margins),
    samplesTable(result),
    estimates && componentsTable(result, estimates),
    weights.rows > 0 && bySample('weights', 'Weights', weights),
    hallmarks && bySample('hallmark-weights', 'Weights by hallmark', hallmarks.weights, hallmarks.names),
    paths.length > 0 && knotsTable(result),
  ].flatMap((table) => table || []);
}
