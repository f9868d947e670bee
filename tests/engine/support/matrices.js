import { randomLcg, randomNormal } from 'd3';
import { range } from './tables.js';

/** Rows of standard normal values; the same seed gives the same ones. */
export function normalRows(rows, columns, seed) {
  const normal = randomNormal.source(randomLcg(seed * 7919 + 1))();
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => normal()));
}

/** Adds to the cells whose gene and sample lie in the two half-open ranges. */
export function shift(values, [firstGene, endGene], [firstSample, endSample], amount) {
  for (const row of values.slice(firstGene, endGene)) {
    for (let sample = firstSample; sample < endSample; sample++) row[sample] += amount;
  }
  return values;
}

/** Genes are named g0, g1, ... and samples s0, s1, ... unless names are given. */
export async function cohortFrom(engine, values, names) {
  const defaults = { genes: range(0, values.length, 'g'), samples: range(0, values[0].length) };
  return (await engine.run('makeCohort', { ...defaults, ...names, values })).cohort;
}
