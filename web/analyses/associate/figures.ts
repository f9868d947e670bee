import { interpolateLab, min } from 'd3';
import type { AssociationResult, ColumnAssociation, OverviewFeature } from '../../engine/generated/commands.ts';
import { diverging, sequential } from '../../plot/colours.ts';
import { legend, withKeys } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { groupColumn, pIs } from '../../plot/statistics-words.ts';
import type { Table } from '../../plot/table.ts';
import { tileGrid } from '../../plot/tile-grid.ts';
import { number, percent, slug } from '../../plot/words.ts';

/** Past this the overview keeps only the features that mark some group. */
const mostFeatures = 60;

export const testNames = {
  fisher: "Fisher's exact",
  'chi-squared': 'chi-squared',
  'fisher-sampled': "Fisher's, sampled",
  'fisher-bound': "Fisher's, upper bound",
};

/** "ER pos", or "age lower". */
export const stateName = ({ column, high, low }: OverviewFeature, state: number) =>
  `${column} ${state > 0 ? high : low}`;

export const strongestFirst = ({ columns }: AssociationResult) => {
  const smallest = (column: ColumnAssociation) => column.p ?? min(column.groups, ({ p }) => p ?? undefined) ?? 1;
  return columns.toSorted((a, b) => smallest(a) - smallest(b));
};

export function overviewFigure(result: AssociationResult, measure: string): Figure {
  const isCrowded = result.features.length > mostFeatures;
  const features = isCrowded
    ? result.features.filter(({ states }) => states.some(Boolean)).slice(0, mostFeatures)
    : result.features;
  const labels = features.map((feature) => stateName(feature, 1));
  return {
    name: 'clinical-overview',
    title: 'Groups against clinical features',
    caption: `A tile is marked where ${measure}.${result.groupTree ? ' Trees join like patterns, by Hamming distance and complete linkage.' : ''}`,
    draw(frame) {
      const scale = diverging(frame.theme);
      const colours = [scale(0.12), interpolateLab(frame.theme.paper, frame.theme.line)(0.4), scale(0.88)];
      const tile = (group: number, index: number) => {
        const feature = features[index] as OverviewFeature;
        const state = feature.states[group] ?? 0;
        const tip = `${result.groups[group]}: ${state ? stateName(feature, state) : feature.column}, ${number(feature.significance[group])}`;
        return { colour: colours[state + 1] as string, text: ['−', '', '+'][state + 1] as string, tip };
      };
      const trees = { rowTree: result.groupTree, columnTree: isCrowded ? null : result.featureTree };
      const keys = ['+ Enriched', '− Enriched in the opposite'];
      const key = legend(frame, keys, (name) => colours[name === keys[0] ? 2 : 0] as string);
      return withKeys(frame, [key], (part) =>
        tileGrid(part, { rows: result.groups, columns: labels, tile, widestTile: 44, ...trees }),
      );
    },
    table: () => ({
      name: 'clinical-overview',
      title: 'Enrichment states',
      columns: [groupColumn, ...labels],
      rows: result.groups.map((name, group) => [name, ...features.map(({ states }) => states[group])]),
    }),
  };
}

/** Counts shaded by their share of the group, or for a measurement the medians shaded by rank. */
export function columnFigure({ groups }: AssociationResult, column: ColumnAssociation): Figure {
  const isMeasurement = column.levels.length === 0;
  const headings = isMeasurement ? ['Median', 'Of the rest'] : column.levels;
  const values = column.groups.map(({ levels, shift }) =>
    isMeasurement ? [shift?.median, shift?.restMedian] : levels.map(({ count }) => count),
  );
  const test = column.table ? testNames[column.table.method] : 'Kruskal-Wallis';
  const table: Table = {
    name: `groups-by-${slug(column.name)}`,
    title: `Groups by ${column.name}`,
    columns: [groupColumn, ...headings],
    rows: groups.map((name, group) => [name, ...(values[group] ?? [])]),
  };
  return {
    name: table.name,
    title: table.title,
    caption: `${isMeasurement ? 'Red where the group ranks above the rest, blue below' : "Shading is the share of the row's samples"}.${column.p === null ? '' : ` Among all groups, ${pIs(column.p)} (${test}).`}`,
    draw(frame) {
      const scale = (isMeasurement ? diverging : sequential)(frame.theme);
      const tile = (group: number, index: number) => {
        const { n = 0, shift } = column.groups[group] ?? {};
        const value = values[group]?.[index];
        if (isMeasurement) return { colour: scale(index === 0 && shift ? shift.auc : 0.5), text: number(value) };
        const share = (value ?? 0) / (n || 1);
        return { colour: scale(share), text: number(value), tip: `${percent(share)} of ${groups[group]}` };
      };
      return tileGrid(frame, { rows: groups, columns: headings, tile, widestTile: 90 });
    },
    table: () => table,
  };
}
