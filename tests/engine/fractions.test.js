// Fractions of cell types: simulated mixtures with known shares, and public ones with flow cytometry.
import { max, mean, randomLcg, randomLogNormal, range, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { cellOf, rowOf } from '../../web/engine/node.ts';
import { decomposeMixture, mixtures, ratTissues, scoreMixture } from '../bench/measured-truth.js';
import { Bench, names, shuffled } from '../claims/support/bench.js';
import { realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const bench = new Bench(engine);
const random = randomLcg(1);
const factor = (spread) => randomLogNormal.source(random)(0, spread)();

const types = ['A', 'B', 'C', 'D'];
/** Genes by types. Each gene marks one type. */
const profiles = range(400).map((gene) => types.map((_, type) => (gene % 4 === type ? 300 : 10) * factor(1)));
const shares = range(30).map(() => {
  const parts = types.map(() => factor(0.8));
  return parts.map((part) => part / sum(parts));
});
const mixed = (alter = (value) => value, rows = profiles) =>
  rows.map((row, gene) =>
    shares.map((of, sample) =>
      alter(
        sum(of, (share, type) => share * row[type]),
        gene,
        sample,
      ),
    ),
  );

const linear = (values, naming) => bench.cohort(values, { scale: 'linear', ...naming });
const decompose = async (values, options, reference = profiles, naming = { samples: types }) =>
  bench.run('decompose', { cohort: await linear(values), components: await linear(reference, naming) }, options);
const errorsOf = ({ fractions }, truth = shares) =>
  truth.flatMap((row, sample) => row.map((share, type) => Math.abs(cellOf(fractions, sample, type) - share)));

describe('fractions', () => {
  test('are exact without noise, and with `other` sum to 1', async () => {
    const result = await decompose(mixed());
    expect(max(errorsOf(result))).toBeLessThan(1e-4);
    expect(result).toMatchObject({ otherBasis: 'absolute', alike: [], activities: null });
    for (const [sample, other] of result.other.entries())
      expect(sum(rowOf(result.fractions, sample)) + other).toBeCloseTo(1, 12);
    expect(result.assigned).toEqual(shares.map((row) => types[row.indexOf(max(row))]));
  });

  test('have intervals that cover the truth under multiplicative noise', async () => {
    const result = await decompose(
      mixed((value) => value * factor(0.3)),
      { units: 'different' },
    );
    const covered = mean(errorsOf(result), (error, cell) => error <= result.margins.values[cell]);
    expect(covered).toBeGreaterThan(0.88);
    expect(mean(result.margins.values)).toBeLessThan(0.03);
  });

  test('survive another platform: other units, gene biases, a background and wild genes', async () => {
    const biases = profiles.map((_, gene) => factor(0.5) * (gene % 25 === 0 ? 50 : 1));
    const result = await decompose(mixed((value, gene) => 40 * (value * biases[gene] + 20) * factor(0.2)));
    expect(mean(errorsOf(result))).toBeLessThan(0.02);
    expect(result.otherBasis).toBe('unknown');
  });

  test('have intervals that cover the truth where all of a type’s markers are off together', async () => {
    const biases = profiles.map((row) => factor(0.5) * (row[0] === max(row) ? 1.4 : 1));
    const result = await decompose(
      mixed((value, gene) => value * biases[gene] * factor(0.1)),
      { units: 'different' },
    );
    expect(mean(errorsOf(result), (error, cell) => error <= result.margins.values[cell])).toBeGreaterThan(0.95);
  });

  test('leave to `other` what the reference lacks', async () => {
    const tumour = shares.map((_, sample) => (0.8 * sample) / 29);
    const own = range(800).map((gene) => (gene < 400 ? 5 : 150) * factor(1));
    const rows = [...profiles, ...range(400).map(() => [1, 1, 1, 1])];
    const values = mixed((value, gene, i) => ((1 - tumour[i]) * value + tumour[i] * own[gene]) * factor(0.1), rows);
    const result = await decompose(values);
    expect(max(result.other, (other, sample) => Math.abs(other - tumour[sample]))).toBeLessThan(0.04);
    const rescaled = await decompose(values.map((row) => row.map((value) => 100 * value)));
    expect(rescaled.otherBasis).toBe('relative');
    expect(mean(rescaled.other, (other, sample) => Math.abs(other - tumour[sample]))).toBeLessThan(0.08);
  });

  test('come from a reference that is mostly zeros', async () => {
    const reference = range(120).map((gene) => range(12).map((type) => (gene % 12 === type ? 300 * factor(1) : 0)));
    const values = mixed((value) => (value + 2) * factor(0.8), reference);
    const result = await decompose(values, { units: 'different' }, reference, {});
    expect(mean(errorsOf(result))).toBeLessThan(0.06);
  });

  test('of twins are flagged, and have wide intervals', async () => {
    const reference = profiles.map((row) => [...row, row[0] * factor(0.01)]);
    const values = mixed((value) => value * factor(0.2));
    const { alike, margins } = await decompose(values, {}, reference, { samples: [...types, 'twin'] });
    expect(alike).toEqual([['A', 'twin']]);
    expect(cellOf(margins, 0, 4)).toBeGreaterThan(10 * cellOf(margins, 0, 1));
  });

  test('label no sample when the genes are wrongly named', async () => {
    const naming = { samples: types, genes: shuffled(names('g', 400), random) };
    const { assigned, agreement } = await decompose(mixed(), { normalise: 'linear' }, profiles, naming);
    expect(assigned.filter(Boolean)).toEqual([]);
    expect(max(agreement)).toBeLessThan(0.25);
  });

  test('use the genes that a sample has', async () => {
    const cell = (value, gene, sample) =>
      sample === 0 || (sample === 2 && gene < 200) ? null : value * (sample !== 1);
    const { fractions, other } = await decompose(mixed(cell), { normalise: 'linear' });
    expect([cellOf(fractions, 0, 0), other[1]]).toEqual([Number.NaN, 1]);
    expect([...rowOf(fractions, 2)]).toEqual(shares[2].map((share) => expect.closeTo(share, 3)));
  });
});

const pureRows = [...profiles, ...range(600).map(() => Array(4).fill(100 * factor(1)))];
const labels = range(24).map((sample) => types[sample % 4]);
const cells = await linear(pureRows.map((row) => labels.map((_, sample) => row[sample % 4] * factor(0.3))));
const classes = await bench.table({ cell_type: labels });

describe('labelled pure samples', () => {
  test("give a reference of each type's markers", async () => {
    const reference = await bench.run(
      'buildReference',
      { cohort: await bench.joined(cells, classes) },
      { markers: 20 },
    );
    expect(reference).toMatchObject({ types, sizes: [6, 6, 6, 6] });
    expect(reference.genes).toHaveLength(80);
    reference.genes.forEach((gene, row) => {
      const found = [...rowOf(reference.profiles, row)];
      expect(found.indexOf(max(found))).toBe(Number(gene.slice(1)) % 4);
    });
  });

  test('can stand in for a reference', async () => {
    const inputs = {
      cohort: await linear(mixed((value) => value * factor(0.2), pureRows)),
      perturbations: cells,
      classes,
    };
    expect(
      mean(errorsOf(await bench.run('decompose', inputs, { normalise: 'linear', units: 'different' }))),
    ).toBeLessThan(0.015);
  });
});

realDataTest('blood and melanomas agree with flow cytometry', async () => {
  const scores = [];
  for (const name of mixtures) scores.push(scoreMixture(name, await decomposeMixture(engine, name)));
  expect(mean(scores, ({ misplaced }) => misplaced)).toBeLessThan(0.16);
  expect(mean(scores, ({ r }) => r)).toBeGreaterThan(0.65);
  expect(scores[mixtures.indexOf('racle')].otherError).toBeLessThan(0.2);
});

realDataTest('rat tissues agree with the shares that were mixed, with or without one in the reference', async () => {
  expect((await ratTissues(engine)).r).toBeGreaterThan(0.98);
  expect((await ratTissues(engine, ['Liver', 'Brain'])).otherError).toBeLessThan(0.12);
});
