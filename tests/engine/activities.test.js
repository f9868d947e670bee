// Activities of gene sets and signatures: planted structure, invariances, and measured ER status and purity.
import { deviation, mean, randomLcg, randomNormal, range, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { cellOf, rowOf } from '../../web/engine/node.ts';
import { columnOf, correlation, oestrogenAuc, oestrogenCases, purityCorrelation } from '../bench/measured-truth.js';
import { Bench, names, noise, shuffled } from '../claims/support/bench.js';
import { realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const bench = new Bench(engine);

/** Each set of 40 genes shares `overlap` with the next. Genes follow the activities of their sets, under noise. */
function planted({ sets = 10, samples = 80, overlap = 0, seed = 1 } = {}) {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const truth = range(sets).map(() => range(samples).map(normal));
  const first = (set) => set * (40 - overlap);
  const signal = (gene, sample) =>
    sum(truth, (row, set) => (gene >= first(set) && gene < first(set) + 40) * row[sample]);
  return {
    truth,
    members: Object.fromEntries(range(sets).map((set) => [`set${set}`, names('g', 40, first(set))])),
    values: noise(first(sets) + 200, samples, random, signal),
  };
}

const decompose = async ({ values, members, ...naming }, options) =>
  bench.run(
    'decompose',
    { cohort: await bench.cohort(values, naming), geneSets: await bench.geneSets(members) },
    options,
  );
const recovery = ({ activities }, truth) => truth.map((row, set) => correlation(columnOf(activities, set), row));

const data = planted();
const result = await decompose(data);

describe('activities', () => {
  test('follow what was planted, up and down, in standard deviations of the cohort', () => {
    expect(Math.min(...recovery(result, data.truth))).toBeGreaterThan(0.97);
    expect(result.activityUnit).toBe('cohort');
    expect(mean(columnOf(result.activities, 3))).toBeCloseTo(0, 5);
    expect(deviation(columnOf(result.activities, 3))).toBeCloseTo(1, 5);
    expect(result.variables).toMatchObject([{ kind: 'activity', names: result.components, samples: result.samples }]);
    expect(result.variables[0].values[5]).toEqual([...rowOf(result.activities, 5)]);
  });

  test('have intervals that cover the truth about 95 times in 100', () => {
    const covered = data.truth.flatMap((row, set) => {
      const [centre, spread] = [mean(row), deviation(row)];
      const error = (sample) => Math.abs(cellOf(result.activities, sample, set) - (row[sample] - centre) / spread);
      return row.map((_, sample) => error(sample) <= cellOf(result.margins, sample, set));
    });
    expect(mean(covered)).toBeGreaterThan(0.91);
    expect(mean(covered)).toBeLessThan(0.98);
  });

  test('do not depend on the order of the genes or the sets', async () => {
    const order = shuffled(range(data.values.length), randomLcg(2));
    const other = await decompose({
      values: order.map((gene) => data.values[gene]),
      genes: order.map((gene) => `g${gene}`),
      members: Object.fromEntries(Object.entries(data.members).reverse()),
    });
    expect(other.assigned).toEqual(result.assigned);
    expect(columnOf(other.activities, 9)).toEqual(columnOf(result.activities, 0).map((x) => expect.closeTo(x, 4)));
  });

  test('stay accurate where overlapping sets outnumber the samples', async () => {
    const crowded = planted({ sets: 40, samples: 20, overlap: 20 });
    const plainMeans = crowded.truth.map((row, set) =>
      correlation(
        row.map((_, sample) => mean(crowded.values.slice(20 * set, 20 * set + 40), (gene) => gene[sample])),
        row,
      ),
    );
    expect(mean(recovery(await decompose(crowded), crowded.truth))).toBeGreaterThan(mean(plainMeans) + 0.04);
  });

  test('rest on the genes that a sample has, and are missing if it has none', async () => {
    const lacks = (gene, sample) => (sample === 0 && gene < 40) || (sample === 1 && gene < 20);
    const values = data.values.map((row, gene) => row.map((value, sample) => (lacks(gene, sample) ? null : value)));
    const { activities, variables } = await decompose({ ...data, values });
    expect(cellOf(activities, 0, 0)).toBeNaN();
    expect(Math.abs(cellOf(activities, 1, 0) - cellOf(result.activities, 1, 0))).toBeLessThan(0.4);
    expect(variables.map(({ samples }) => samples.length)).toEqual([80, 79]);
  });
});

test('a signature with none of its genes in the cohort has no activity', async () => {
  const components = await bench.cohort(
    [
      [1, 0],
      [-1, 0],
      [0, -2],
    ],
    { genes: ['g0', 'g1', 'absent'] },
  );
  const { activities, variables } = await bench.run('decompose', {
    cohort: await bench.cohort(data.values),
    components,
  });
  expect([...rowOf(activities, 0)].map(Number.isNaN)).toEqual([false, true]);
  expect(variables.map(({ names }) => names)).toEqual([['s0']]);
});

describe('labels', () => {
  const members = { a: names('g', 30), b: names('g', 30, 30), tiny: ['g60', 'g61', 'g62', 'absent'] };
  const raised = (gene, sample) => (gene < 60 && gene < 30 === sample < 20 ? 2.5 : 0);

  test('are given to both halves of a cohort of two classes, whose groups know where they came from', async () => {
    const { assigned, groups, samples } = await decompose({ members, values: noise(500, 40, randomLcg(3), raised) });
    expect(mean(assigned, (label, sample) => label === (sample < 20 ? 'a' : 'b'))).toBeGreaterThan(0.95);
    expect(groups[0].population).toEqual(samples);
    expect(groups[0].universe).toHaveLength(63);
  });

  test('are not given to one sample of absolute expression', async () => {
    const alone = (level) => noise(500, 1, randomLcg(7), (gene) => level + 3 * (gene < 30));
    expect((await decompose({ members, values: alone(0) })).assigned).toEqual(['a']);
    expect((await decompose({ members, values: alone(8) })).assigned).toEqual([null]);
  });

  test('never come from three genes, and coverage is stated', async () => {
    const values = noise(500, 40, randomLcg(4), (gene, sample) => (gene >= 60 && gene < 63 && sample < 4 ? 9 : 0));
    const result = await decompose({ members, values });
    expect(result.assigned).not.toContain('tiny');
    expect(result).toMatchObject({ genesFound: [30, 30, 3], genesListed: [30, 30, 4] });
    expect(result.notes.join()).toMatch(/fewer than 5 genes of tiny/);
    expect((await decompose({ members, values }, { grouping: 'largest' })).assigned[0]).toBe('tiny');
    const lassoAlone = await decompose({ members, values }, { estimates: false });
    expect(lassoAlone).toMatchObject({ activities: null, weights: result.weights });
  });
});

test('the signed lasso meets its optimality conditions at every knot', async () => {
  const random = randomLcg(5);
  const [columns, y] = [noise(30, 8, random), noise(30, 1, random)];
  const inputs = { cohort: await bench.cohort(y), components: await bench.cohort(columns) };
  const { paths } = await bench.run('decompose', inputs, { variant: 'signed', normalise: 'none', paths: true });
  const [{ mu, components, weights }] = paths;
  expect(Math.min(...weights.values)).toBeLessThan(0);
  mu.forEach((penalty, knot) => {
    const weightOf = (j) => (components.includes(j) ? cellOf(weights, knot, components.indexOf(j)) : 0);
    const residuals = y.map(([value], gene) => value - sum(columns[gene], (cell, j) => cell * weightOf(j)));
    for (const j of range(8)) {
      const gradient = 2 * sum(residuals, (residual, gene) => residual * columns[gene][j]);
      expect(Math.abs(gradient)).toBeLessThan(penalty + 1e-4);
      if (weightOf(j) !== 0) expect(gradient).toBeCloseTo(Math.sign(weightOf(j)) * penalty, 4);
    }
  });
});

test('BIC finds many equal weights, which pay off only late on the path', async () => {
  const members = Object.fromEntries(range(200).map((set) => [`set${set}`, names('g', 5, 5 * set)]));
  const values = noise(1000, 1, randomLcg(6), (gene) => (gene < 600 ? 40 : 0));
  const { weights } = await decompose({ members, values }, { normalise: 'none' });
  expect(Math.min(...weights.values.slice(0, 120))).toBeGreaterThan(35);
});

realDataTest('oestrogen activity tells ER status better than the best peer does', async () => {
  const bestPeers = [0.93, 0.96, 0.86, 0.9];
  for (const [index, each] of oestrogenCases.entries()) {
    expect(await oestrogenAuc(engine, each)).toBeGreaterThan(bestPeers[index]);
  }
});

realDataTest('the purity score follows measured purity', async () => {
  expect(await purityCorrelation(engine, 'crc_counts', 'counts.tsv.gz', 'purity')).toBeGreaterThan(0.55);
});
