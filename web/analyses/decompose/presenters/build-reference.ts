import { greatestIndex, max, range, sort } from 'd3';
import type { Reference } from '../../../engine/generated/commands.ts';
import { rowOf } from '../../../engine/values.ts';
import { heatmapFigure } from '../../../plot/heatmap/figure.ts';
import { matrixRows } from '../../../plot/table.ts';
import { counted, listed } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

function markersFigure({ genes, types, profiles }: Reference) {
  const highest = genes.map((_, gene) => max(rowOf(profiles, gene)) || 1);
  const values = profiles.values.map((value, cell) => value / (highest[Math.floor(cell / types.length)] ?? 1));
  const order = sort(range(genes.length), (gene) => greatestIndex(rowOf(profiles, gene)));
  return heatmapFigure({
    name: 'reference-markers',
    title: 'The markers of each type',
    values: { ...profiles, values },
    rows: { names: genes, noun: 'gene', order },
    columns: { names: types, noun: 'type' },
    colours: { label: 'Share of the highest type', low: 0, high: 1, sequential: true },
  });
}

export const presenter: Presenter<'buildReference'> = {
  title: 'Reference of cell types',
  summary: ({ result: { genes, types, sizes } }) =>
    `The reference has ${counted(genes.length, 'marker')} of ${counted(types.length, 'type')}: ${listed(types.map((type, index) => `${type} (${counted(sizes[index] ?? 0, 'sample')})`))}.`,
  methods: ({ options }) =>
    `Each type's profile was its mean on the linear scale. Up to ${counted(options.markers, 'marker')} were kept for each, ranked by the product of their ratios to the mean and to the highest of the other types.`,
  citations: () => [],
  tables: ({ result: { genes, types, profiles } }) => [
    { name: 'reference', title: 'Reference', columns: ['gene', ...types], rows: matrixRows(genes, profiles) },
  ],
  figures: ({ result }) => [markersFigure(result)],
};
