// Zero against non-zero weights, by clinical category. The tests are those of `associate`, on a group for each component.
import { sort } from 'd3';
import type { AssociationResult } from '../../engine/generated/commands.ts';
import { sequential } from '../../plot/colours.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { panels } from '../../plot/panels.ts';
import { pIs } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { number, percent } from '../../plot/words.ts';
import { testNames } from '../associate/figures.ts';

const mostShown = 6;

function crossTablesOf({ groups, columns }: AssociationResult) {
  const tables = columns.flatMap(({ name: column, levels, totals, groups: tests }) =>
    tests.flatMap(({ table, p, q, levels: counts }, group) => {
      if (!table || p === null) return [];
      const nonZero = counts.map(({ count }) => count);
      const zero = totals.map((total, level) => total - (nonZero[level] ?? 0));
      return {
        component: groups[group] ?? '',
        column,
        levels,
        totals,
        counts: [nonZero, zero],
        method: testNames[table.method],
        p,
        q,
      };
    }),
  );
  return sort(tables, ({ p }) => p);
}

export function presenceTable(result: AssociationResult): Table {
  return {
    name: 'zero-against-non-zero',
    title: 'Zero against non-zero weights',
    columns: [
      'Component',
      'Clinical column',
      'Non-zero in',
      'Test',
      { label: 'p', format: 'p' },
      { label: 'q', format: 'p' },
    ],
    rows: crossTablesOf(result).map(({ component, column, levels, totals, counts, method, p, q }) => [
      component,
      column,
      levels.map((level, index) => `${level} ${counts[0]?.[index]}/${totals[index]}`),
      method,
      p,
      q,
    ]),
  };
}

/** Undefined if nothing could be tested. */
export function presenceFigure(result: AssociationResult): Figure | undefined {
  const strongest = crossTablesOf(result).slice(0, mostShown);
  if (strongest.length === 0) return undefined;
  const parts = strongest.map(({ component, column, levels, totals, counts, p }) => ({
    title: `${component} by ${column}`,
    subtitle: pIs(p),
    draw(frame: Frame) {
      const tile = (row: number, level: number) => {
        const count = counts[row]?.[level] ?? 0;
        const share = count / (totals[level] || 1);
        return {
          colour: sequential(frame.theme)(share),
          text: number(count),
          tip: `${percent(share)} of ${levels[level]}`,
        };
      };
      return tileGrid(frame, { rows: ['Non-zero', 'Zero'], columns: levels, tile });
    },
  }));
  return {
    name: 'zero-against-non-zero',
    title: 'The strongest associations',
    caption: "Samples with a zero and a non-zero weight. Shading is the share of the column's samples.",
    draw: (frame) => panels(frame, parts, 320),
    table: () => presenceTable(result),
  };
}
