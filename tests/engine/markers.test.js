import { randomLcg } from 'd3';
import { expect, test } from 'vitest';
import { loadData, openFile } from '../../web/engine/node.ts';
import { markersIn } from '../claims/markers.claim.js';
import { Bench, names, noise } from '../claims/support/bench.js';
import { realData, realDataTest, useEngine } from './support/engine.js';
import { cases, genes, openCase } from './support/limma.js';
import { expectLike } from './support/tables.js';

const engine = await useEngine();
const bench = new Bench(engine);

const statistic = (result, name, gene) =>
  result.values.values[result.genes.indexOf(gene) * result.statistics.length + result.statistics.indexOf(name)];

/** 200 genes, of which the first 10 are higher in the samples of arm a. */
async function markersWith(columns, options, groups) {
  const values = noise(200, columns.arm.length, randomLcg(0.3), (gene, i) => 4 * (gene < 10 && columns.arm[i] === 'a'));
  const cohort = await bench.joined(await bench.cohort(values), await bench.table(columns));
  return engine.run('markers', { cohort, groups }, groups ? options : { by: 'arm', ...options });
}
const arms = (a, b) => [...Array(a).fill('a'), ...Array(b).fill('b')];

test.each(cases)('equals limma: $title', async (expected) => {
  const { cohort, options } = await openCase(engine, expected);
  const result = await engine.run('markers', { cohort }, options);
  expect(result).toMatchObject({
    pairs: expected.terms.includes('patient') ? 8 : 0,
    weighted: expected.data === 'counts',
  });
  for (const name of ['difference', 'mean', 't', 'p', 'q']) {
    const ours = genes.map((gene) => statistic(result, name, gene));
    // R's rounding leaves 1e-16 where a difference is exactly 0.
    const theirs = expected[name].map((value) => (name !== 'p' && name !== 'q' && Math.abs(value) < 1e-12 ? 0 : value));
    expectLike(ours, theirs, name);
  }
});

test('the order of genes and samples changes no marker', async () => {
  const [forward, backward] = await Promise.all(
    [(items) => items, (items) => items.toReversed()].map(async (order) => {
      const { cohort, options } = await openCase(engine, cases.at(-1), order);
      return engine.run('markers', { cohort }, options);
    }),
  );
  expect(backward.genes).toEqual(forward.genes);
  expectLike([...backward.values.values], [...forward.values.values]);
});

test('two plain groups give the same as the general model, wherever their samples stand', async () => {
  const arm = [...'acbacbcbaccca'];
  const columns = { arm, age: arm.map((level, i) => (level === 'c' ? 40 + i : 60)) };
  const plain = await markersWith(columns, { against: 'b' });
  // Age is the same in all who are compared, so it adds a term to the model and nothing to the fit.
  const general = await markersWith(columns, { against: 'b', covariates: ['age'] });
  expect(general.covariates).toEqual(['age']);
  expectLike([...plain.values.values], [...general.values.values]);
});

test('pairs where most of the smaller group is paired, and only there', async () => {
  const mostly = await markersWith({ arm: arms(4, 8), patient: [...names('P', 4), ...names('P', 8, 1)] });
  expect(mostly.pairs).toBe(3);
  expect(mostly.groups.map(({ samples }) => samples)).toEqual([names('s', 3, 1), names('s', 3, 4)]);

  const few = { arm: arms(8, 8), patient: [...names('P', 8), ...names('P', 8, 6)] };
  expect((await markersWith(few)).pairs).toBe(0);
  expect((await markersWith(few, { paired: true })).pairs).toBe(2);
  await expect(markersWith({ arm: arms(4, 4) }, { paired: true })).rejects.toThrow('at least two patients');
});

test('measuring each patient twice adds no evidence', async () => {
  const values = noise(50, 8, randomLcg(0.5));
  const run = async (copies, options) => {
    const repeated = (items) => items.flatMap((item) => Array(copies).fill(item));
    const table = await bench.table({ arm: repeated(arms(4, 4)), patient: repeated(names('P', 8)) });
    const cohort = await bench.joined(await bench.cohort(values.map(repeated)), table);
    return engine.run('markers', { cohort }, { by: 'arm', ...options });
  };
  const once = await run(1);
  expectLike([...(await run(2)).values.values], [...once.values.values]);
  expect((await run(2, { paired: false })).values.values[3]).toBeLessThan(once.values.values[3] / 10);
});

test('says when the covariates leave nothing to test', async () => {
  const batch = arms(4, 4).map((arm) => `run ${arm}`);
  await expect(markersWith({ arm: arms(4, 4), batch }, { covariates: ['batch'] })).rejects.toThrow(
    'follows from batch',
  );
  await expect(markersWith({ arm: arms(2, 1), age: [40, 70, 50] }, { covariates: ['age'] })).rejects.toThrow('too few');
});

test('groups from expression get effect sizes, and no p-value', async () => {
  const group = { name: 'found', samples: names('s', 20) };
  const columns = { arm: arms(20, 40) };
  const given = await markersWith(columns, {}, [group]);
  for (const found of [
    await markersWith(columns, {}, [{ ...group, genes: ['g0'] }]),
    await markersWith(columns, { by: 'g0' }),
  ]) {
    expect(found).toMatchObject({ fromExpression: true, statistics: ['difference', 'mean', 't', 'effect', 'n'] });
  }
  const found = await markersWith(columns, {}, [{ ...group, universe: names('g', 200) }]);
  expect(found.groups[0].genes).toEqual(expect.arrayContaining(names('g', 10)));
  expect(statistic(found, 'effect', 'g0')).toBeCloseTo(statistic(given, 't', 'g0') * Math.sqrt(1 / 20 + 1 / 40), 10);
  expect(given.statistics).toContain('q');
});

test('a group is compared with the rest of its own population', async () => {
  const group = { name: 'part', samples: names('s', 5), population: names('s', 12) };
  const { groups } = await markersWith({ arm: arms(5, 15) }, {}, [group]);
  expect(groups[1].samples).toEqual(names('s', 7, 5));
});

realDataTest('three tumours and their normals are paired and weighed unasked', async () => {
  const { cohort } = await bench.real('oral_pairs', { matrix: 'TableS1.txt', subsetBy: 'tissue' });
  const { groups, pairs, weighted } = await engine.run('markers', { cohort }, { by: 'tissue' });
  expect({ pairs, weighted, found: groups[0].genes.length + groups[1].genes.length }).toEqual({
    pairs: 3,
    weighted: true,
    // R: filterByExpr by tissue, calcNormFactors, then voom and eBayes on ~ patient + tissue.
    found: 1143,
  });
});

realDataTest('transcripts that count the same reads are not summed', async () => {
  const file = await openFile(realData('oral_pairs/TableS1.txt'));
  const clinical = await openFile(realData('oral_pairs/clinical.tsv'));
  const { cohort } = await loadData(engine, { expression: file, clinical });
  // R, on the transcript of each gene that has most reads. Their sums give 611.
  expect(markersIn(await engine.run('markers', { cohort }, { by: 'tissue' }))).toHaveLength(656);
  expect(markersIn(await engine.run('markers', { cohort }, { by: 'tissue', fdr: 0.01 }))).toHaveLength(101);
});

test('three against three get markers only if they clearly lead the other nine ways to divide the six', async () => {
  const scatter = [1, 0, -1, -1, 0, 1];
  // One gene follows the true groups, and one follows another three.
  const markersWith = async (rival) => {
    const shift = (gene, i) => (gene === 0 && i < 3 ? 12 : 0) + (gene === 1 && i % 2 === 0 ? rival : 0);
    const values = noise(200, 6, randomLcg(0.5)).map((row, gene) =>
      row.map((z, i) => (gene < 2 ? scatter[i] : z) + shift(gene, i)),
    );
    const groups = [{ name: 'three', samples: names('s', 3) }];
    return markersIn(await engine.run('markers', { cohort: await bench.cohort(values), groups }));
  };
  expect(await markersWith(6)).toEqual(['g0']);
  expect(await markersWith(11)).toEqual([]);
});

test('skewed genes in a small group pass by the t-test, and are not confirmed by shuffling', async () => {
  const random = randomLcg(0.5);
  const skewed = (shift) =>
    noise(500, 60, random).map((row, gene) => row.map((z, i) => Math.exp(z) + (gene < 20 && i < 4 ? shift : 0)));
  const groups = [{ name: 'four', samples: names('s', 4) }];
  const markersOf = async (shift) => engine.run('markers', { cohort: await bench.cohort(skewed(shift)), groups });
  const counts = { byT: 0, confirmed: 0 };
  for (let run = 0; run < 20; run++) {
    const result = await markersOf(0);
    counts.byT += statistic(result, 'q', result.genes[0]) <= 0.05;
    counts.confirmed += markersIn(result).length > 0;
  }
  expect(counts.byT).toBeGreaterThan(6);
  expect(counts.confirmed).toBeLessThan(4);
  expect(markersIn(await markersOf(20))).toEqual(expect.arrayContaining(names('g', 20)));
});
