// The kernels that skip work, against their definitions worked out in full.
import { deviation, mean, median, range, sum, transpose } from 'd3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowOf } from '../../web/engine/node.ts';
import { useEngine } from './support/engine.js';
import { cohortFrom, normalRows, shift } from './support/matrices.js';

const engine = await useEngine({ threads: 1 });
const threaded = await useEngine({ threads: 3 });
const dot = (a, b) => sum(a, (value, i) => value * b[i]);

/** One round of Frey and Dueck's rules over all pairs, in place. */
function passMessages(s, r, a, damping) {
  const all = range(s.length);
  const damped = (old, target) => damping * old + (1 - damping) * target;
  for (const i of all) {
    const rival = (k) => Math.max(...all.filter((j) => j !== k).map((j) => a[i][j] + s[i][j]));
    r[i] = all.map((k) => damped(r[i][k], s[i][k] - rival(k)));
  }
  for (const k of all) {
    const support = (i) => sum(all, (j) => (j === i || j === k ? 0 : Math.max(0, r[j][k])));
    for (const i of all) a[i][k] = damped(a[i][k], i === k ? support(k) : Math.min(0, r[k][k] + support(i)));
  }
}

test.each([
  [2, -1],
  [21, -0.5],
  [22, -8],
  [23, -300],
])('affinity propagation among %i points at a preference of %d has every message right', async (count, preference) => {
  const points = normalRows(count, 3, count);
  const damping = 0.8;
  const { rounds } = await engine.run('affinitySteps', { points }, { preference, damping, rounds: 25 });
  const s = points.map((p, i) => points.map((q, k) => (i === k ? preference : -sum(p, (x, d) => (x - q[d]) ** 2))));
  const [r, a] = [0, 1].map(() => s.map((row) => row.map(() => 0)));
  const errorOf = ({ values }, expected) => Math.max(...expected.flat().map((x, cell) => Math.abs(x - values[cell])));
  expect(rounds).toHaveLength(25);
  for (const { responsibilities, availabilities } of rounds) {
    passMessages(s, r, a, damping);
    expect(errorOf(responsibilities, r)).toBeLessThan(1e-4 * (10 - preference));
    expect(errorOf(availabilities, a)).toBeLessThan(1e-4 * (10 - preference));
  }
});

/** The mean squared residue of a block, and of each of its members. */
function residuesOf(values, [genes, samples]) {
  const centred = (rows) =>
    rows.map((row) => {
      const centre = mean(row);
      return row.map((value) => value - centre);
    });
  const bySample = centred(transpose(centred(genes.map((gene) => samples.map((sample) => values[gene][sample])))));
  const ofSides = [transpose(bySample), bySample].map((lines) => lines.map((line) => dot(line, line) / line.length));
  return { ofSides, whole: mean(ofSides[0]) };
}

/** Cheng and Church's two ways of deletion, with every residue measured anew at each step. */
function shrink(values, delta, alpha) {
  const block = [range(values.length), range(values[0].length)];
  const dropMany = (side) => {
    const { ofSides, whole } = residuesOf(values, block);
    const before = block[side].length;
    if (before > 100) block[side] = block[side].filter((_, i) => ofSides[side][i] <= alpha * whole);
    return block[side].length < before;
  };
  while (residuesOf(values, block).whole > delta && dropMany(0) + dropMany(1) > 0);
  for (;;) {
    const { ofSides, whole } = residuesOf(values, block);
    if (whole <= delta) return { block, whole };
    const worst = ofSides.map((residues) => Math.max(...residues));
    const side = worst[0] > worst[1] ? 0 : 1;
    block[side].splice(ofSides[side].indexOf(worst[side]), 1);
  }
}

test.each([
  ['many genes', 260, 30, (value) => value],
  ['many samples', 30, 260, (value) => value],
  ['genes of unequal spread, far from 0', 140, 110, (value, gene) => 500 + value * (0.7 + (gene % 9) / 8)],
  ['a huge outlier', 120, 40, (value, gene, sample) => (gene === 7 && sample === 3 ? 1e9 : value)],
])('Cheng-Church drops the members that the definition drops, with %s', async (_, genes, samples, distort) => {
  const values = normalRows(genes, samples, genes).map((row, i) => row.map((x, j) => Math.fround(distort(x, i, j))));
  const options = { method: 'cc', delta: 0.3, alpha: 1.2, count: 1, normalise: 'none', filter: 'none' };
  const { biclusters } = await engine.run('biclusters', { cohort: await cohortFrom(engine, values) }, options);
  const { block, whole } = shrink(values, options.delta, options.alpha);
  // In noise, R's rules take no member back.
  const numbers = (names) => names.map((name) => Number(name.slice(1))).sort((a, b) => a - b);
  expect([numbers(biclusters[0].genes), numbers(biclusters[0].samples)]).toEqual(block);
  expect(biclusters[0].score).toBeCloseTo(whole, 9);
});

test('runs of ISA that meet are counted once each, the same on any number of threads', async () => {
  const values = shift(shift(normalRows(1700, 48, 3), [0, 90], [0, 10], 3), [1600, 1700], [30, 42], 3);
  const options = { method: 'isa', seeds: 400, geneThresholds: [2], sampleThresholds: [1], filter: 'none' };
  const search = async (on) =>
    (await on.run('biclusters', { cohort: await cohortFrom(on, values) }, options)).biclusters;
  const found = await search(engine);
  expect(await search(threaded)).toEqual(found);
  expect(found.slice(0, 2).map(({ samples }) => samples.length)).toEqual([12, 10]);
  expect(sum(found, ({ details }) => details.seeds)).toBe(400);
});

test('ISA finds the same modules from 16-bit scores, which serve large matrices', async () => {
  const { cohort } = await threaded.run('simulate', {}, { genes: 10_011, samples: 1001 });
  const options = { method: 'isa', seeds: 8, seedSide: 'samples', geneThresholds: [2], sampleThresholds: [1.5] };
  const search = async (filter) => (await threaded.run('biclusters', { cohort }, { ...options, filter })).biclusters;
  const [[coarse], [full]] = [await search('significance'), await search('none')];
  expect(coarse.samples.length).toBeGreaterThan(50);
  expect(coarse.samples.toSorted()).toEqual(full.samples.toSorted());
  expect(new Set(coarse.genes).symmetricDifference(new Set(full.genes)).size).toBeLessThan(3);
  expect(coarse.score / full.score).toBeCloseTo(1, 3);
});

test.each([
  ['an even spectrum', [9, 7, 5], 1],
  ['a steep spectrum', [1e3, 1, 1e-1], 1e-3],
  ['very small values', [9e-20, 7e-20, 5e-20], 1e-20],
  ['a rank of three', [9, 7, 5], 0],
])('the principal components of a large matrix with %s are eigenvectors', async (_, strengths, noise) => {
  const [loadings, patterns] = [normalRows(500, 3, 1), normalRows(210, 3, 2)];
  const values = normalRows(500, 210, 3).map((row, i) =>
    row.map((x, j) => Math.fround(noise * x + sum(strengths, (size, k) => size * loadings[i][k] * patterns[j][k]))),
  );
  const { scores } = await engine.run('pca', { cohort: await cohortFrom(engine, values) }, { components: 3 });
  const centred = values.map((row) => {
    const centre = mean(row);
    return row.map((value) => value - centre);
  });
  expect(scores.rows).toBe(3);
  for (const k of range(3)) {
    const score = [...rowOf(scores, k)];
    const projection = centred.map((row) => dot(row, score));
    const image = transpose(centred).map((column) => dot(column, projection) / dot(score, score));
    // Rounding the centred values to single precision leaves an error in proportion to the strongest component.
    const error = deviation(image, (value, j) => value - score[j]) / deviation(score);
    expect(error).toBeLessThan((2e-6 * strengths[0]) / strengths[k]);
  }
});

test('a median is exact among ties, gaps and long tails', async () => {
  const value = fc.oneof(
    fc.constantFrom(0, 1, Number.NaN),
    fc.integer({ min: -50, max: 50 }).map((x) => x / 4),
    fc.integer({ min: 0, max: 30 }).map((power) => 2 ** power),
  );
  const { geneSets } = await engine.read(new File(['set\t\tg0\tg1\n'], 'sets.gmt'));
  const isExact = async (some) => {
    const row = [1, 2, ...some];
    const cohort = await cohortFrom(engine, [row, range(row.length)]);
    const { model } = await engine.run('freezeDecomposition', { cohort, geneSets }, { normalise: 'median' });
    expect(model.decomposition.centres).toEqual([median(row), (row.length - 1) / 2]);
  };
  await fc.assert(fc.asyncProperty(fc.array(value, { minLength: 20, maxLength: 400, size: 'max' }), isExact), {
    seed: 1,
    numRuns: 60,
  });
});
