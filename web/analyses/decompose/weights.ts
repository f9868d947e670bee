// Heatmaps of samples by components.
import { greatestIndex, quantile, range, sort, sum } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { cellOf, type Matrix, rowOf } from '../../engine/values.ts';
import type { Figure } from '../../plot/figure.ts';
import { heatmapFigure, type MatrixAxis, type Titles } from '../../plot/heatmap/figure.ts';
import type { Track } from '../../plot/heatmap/scene.ts';
import { number } from '../../plot/words.ts';
import { componentTitle } from './words.ts';

const mostRows = 40;

/** The components with the most weight in all; every one, in its own place, if they are few. */
export function componentsToShow(weights: Matrix): number[] {
  const all = range(weights.columns);
  if (all.length <= mostRows) return all;
  const totals = all.map((column) => sum(range(weights.rows), (row) => Math.abs(cellOf(weights, row, column))));
  return sort(all, (column) => -(totals[column] ?? 0)).slice(0, mostRows);
}

/** By their largest weight's component, then by its size. */
export function byLargestWeight(weights: Matrix, samples = range(weights.rows)): number[] {
  const keyed = samples.map((sample) => {
    const component = greatestIndex(rowOf(weights, sample), (weight: number) => Math.abs(weight)) ?? 0;
    return { sample, component, size: Math.abs(cellOf(weights, sample, component)) };
  });
  return keyed.sort((a, b) => a.component - b.component || b.size - a.size).map(({ sample }) => sample);
}

export interface WeightsHeatmap extends Titles {
  /** Samples by components. */
  values: Matrix;
  label: string;
  components: string[];
  shown: number[];
  samples: Omit<MatrixAxis, 'noun'>;
}

export function weightsHeatmap({ values, label, components, shown, samples, ...titles }: WeightsHeatmap): Figure {
  const cells = Float64Array.from({ length: shown.length * values.rows }, (_, cell) =>
    cellOf(values, cell % values.rows, shown[Math.floor(cell / values.rows)] ?? 0),
  );
  // The colours end short of the few largest weights, which would wash out all the others.
  const high = quantile(cells, 0.97, (weight) => Math.abs(weight) || undefined) || 1;
  const isSigned = cells.some((value) => value < 0);
  const cut =
    shown.length < components.length
      ? ` These are the ${shown.length} heaviest of ${number(components.length)} components.`
      : '';
  return heatmapFigure({
    ...titles,
    caption: `${titles.caption ?? ''}${cut}`,
    values: { rows: shown.length, columns: values.rows, values: cells },
    rows: { names: shown.map((component) => componentTitle(components[component] ?? '')), noun: 'component' },
    columns: { ...samples, noun: 'sample' },
    colours: { label, low: isSigned ? -high : 0, high, sequential: !isSigned },
  });
}

/** The groupings that split the heatmap into blocks. */
const groupings: Partial<Record<Decomposition['grouping'], string>> = {
  pattern: 'Samples are grouped by which of their weights are non-zero.',
  single: 'Samples with one non-zero weight are grouped by it.',
  largest: 'Samples are grouped by their largest weight.',
};

export function groupedWeightsFigure(result: Decomposition, tracks: Track[] = []): Figure {
  const { weights, samples, hallmarks } = result;
  const positions = new Map(samples.map((name, index) => [name, index]));
  const groups = groupings[result.grouping] ? result.groups : [{ name: '', samples }];
  const order = groups.flatMap((group) =>
    byLargestWeight(
      hallmarks?.weights ?? weights,
      group.samples.map((name) => positions.get(name) ?? 0),
    ),
  );
  const blocks = groups.map((group) => ({ name: group.name, size: group.samples.length }));
  const shown = hallmarks
    ? { values: hallmarks.weights, components: hallmarks.names }
    : { values: weights, components: result.components };
  return weightsHeatmap({
    name: 'weights-heatmap',
    title: hallmarks ? 'Weights of the hallmarks' : 'Weights of the components',
    caption: groupings[result.grouping] ?? 'Samples are in order of their largest weight.',
    label: 'Weight',
    ...shown,
    shown: componentsToShow(shown.values),
    samples: { names: samples, order, blocks, tracks },
  });
}
