// A decomposition's activities or fractions, whichever it has.
import { max, median, range, sort } from 'd3';
import type { Decomposition } from '../../engine/generated/commands.ts';
import { cellOf, type Matrix, rowOf } from '../../engine/values.ts';

/** As in the core, where a component with fewer labels no sample. */
export const fewestGenes = 5;

export interface Estimates {
  noun: 'Activity' | 'Fraction';
  /** Samples by components. */
  values: Matrix;
  margins: Matrix;
}

export function estimatesOf({ activities, fractions, margins }: Decomposition): Estimates | undefined {
  const values = activities ?? fractions;
  return values && margins ? { noun: activities ? 'Activity' : 'Fraction', values, margins } : undefined;
}

export const columnOf = (matrix: Matrix, column: number) =>
  range(matrix.rows).map((row) => cellOf(matrix, row, column));

/** The ends of a 95% interval. */
export function intervalOf({ noun, values, margins }: Estimates, sample: number, component: number) {
  const [value, margin] = [cellOf(values, sample, component), cellOf(margins, sample, component)];
  const [least, most] = noun === 'Fraction' ? [0, 1] : [-Infinity, Infinity];
  return { value, lower: Math.max(least, value - margin), upper: Math.min(most, value + margin) };
}

/** The components that have enough genes, first those whose activities differ most for their margins. */
export function clearestComponents({ genesFound }: Decomposition, { values, margins }: Estimates): number[] {
  const clarity = (component: number) => {
    let [signal, noise] = [0, 0];
    for (let sample = 0; sample < values.rows; sample++) {
      signal += Math.abs(cellOf(values, sample, component)) || 0;
      noise += cellOf(margins, sample, component) || 0;
    }
    return signal && signal / noise;
  };
  const clarities = range(values.columns).map(clarity);
  return sort(
    range(values.columns).filter((component) => (genesFound[component] ?? 0) >= fewestGenes),
    (component) => -(clarities[component] ?? 0),
  );
}

/** By their fraction in a typical sample, the largest first. */
export function commonestTypes(fractions: Matrix) {
  const typical = range(fractions.columns).map((type) => ({ type, share: median(columnOf(fractions, type)) ?? 0 }));
  return sort(typical, ({ share }) => -share);
}

/** The sample to show before the user picks one: the one that the components describe best. */
export function tellingSample({ samples, agreement, explained, activities }: Decomposition): string {
  const merit = (sample: number) =>
    agreement?.[sample] ?? explained[sample] ?? (activities && max(rowOf(activities, sample))) ?? 0;
  return samples[sort(range(samples.length), (sample) => -merit(sample))[0] ?? 0] ?? '';
}
