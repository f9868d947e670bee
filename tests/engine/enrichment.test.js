import { expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { Bench } from '../claims/support/bench.js';
import fromR from '../reference/stats/tests.json' with { type: 'json' };
import { realDataTest, useEngine } from './support/engine.js';
import { cases, openCase, sets } from './support/limma.js';
import { expectLike, range } from './support/tables.js';

const engine = await useEngine();
const make = async (genes, samples, values) => (await engine.run('makeCohort', { genes, samples, values })).cohort;
/** 9 shared by sets of 10 and 12 among 40. */
const [worked] = fromR.hypergeometric;

const cohort = await make(
  range(0, 60, 'G'),
  ['s'],
  range(0, 60).map(() => [1]),
);
const setsOf = async (sets) => {
  const text = Object.entries(sets).map(([name, genes]) => [name, '', ...genes].join('\t'));
  return (await engine.read(new File([text.join('\n')], 'sets.gmt'))).geneSets;
};
const geneSets = await setsOf({ apart: range(20, 30, 'G'), hit: [...range(0, 12, 'G'), 'G50', 'ABSENT'] });
const genes = [...range(3, 13, 'G'), 'G3', 'G50'];
const universe = range(0, 40, 'G');

test('counts only the genes tested, for a group and for a list alike', async () => {
  const inputs = {
    cohort,
    geneSets,
    universe,
    groups: [{ name: 'group', genes }],
    genes: await setsOf({ list: genes }),
  };
  const hit = {
    name: 'hit',
    size: 12,
    fold: 3,
    p: worked.atLeast,
    q: 2 * worked.atLeast,
    genes: range(3, 12, 'G').sort(),
  };
  const expected = { size: 10, significant: 1, sets: [hit] };
  expectLike(await engine.run('enrich', inputs), { universe: 40, setsTested: 2, groups: [expected, expected] });
  const { groups } = await engine.run('enrich', { ...inputs, overlapWith: range(0, 12, 'G') });
  expectLike(groups[0].sets, [{ p: worked.atLeast, q: worked.atLeast }]);
});

test('says when there is nothing to test', async () => {
  await expect(engine.run('enrich', { cohort, geneSets, groups: [{ name: 'bare', samples: ['s'] }] })).rejects.toThrow(
    'no genes',
  );
  const foreign = { cohort, geneSets: await setsOf({ other: ['X1', 'X2'] }), groups: [{ name: 'group', genes }] };
  await expect(engine.run('enrich', foreign)).rejects.toThrow('name genes in the same way');
});

test('tests a group without genes by its markers', async () => {
  const simulated = await engine.run('simulate', {}, { samples: 100 });
  const [{ name, samples, genes: planted }] = simulated.truth.contexts;
  const { groups } = await engine.run('enrich', {
    cohort: simulated.cohort,
    groups: [{ name, samples }],
    overlapWith: planted,
  });
  expect(groups[0].sets[0].genes).toEqual(planted.toSorted());
});

test('tests higher and lower genes apart, within the universe of each group', async () => {
  const lower = range(3, 13, 'G');
  const group = { name: 'group', samples: ['s'], genes: [...lower, 'G0', 'G20'], down: lower, universe };
  const { groups } = await engine.run('enrich', { cohort, geneSets, groups: [group, { ...group, universe: [] }] });
  expectLike(groups[0], { source: 'own', universe: 40, up: { genes: 2, significant: 0 }, down: { significant: 1 } });
  expectLike(groups[0].sets[0], {
    name: 'hit',
    direction: 'down',
    size: 12,
    members: 14,
    p: worked.atLeast,
    q: 4 * worked.atLeast,
  });
  expect(groups[0].sets.filter(({ direction }) => direction === 'up').flatMap(({ genes }) => genes)).toEqual([
    'G20',
    'G0',
  ]);
  expect(groups[1].universe).toBe(60);
});

const bench = new Bench(engine);
const limmaSets = await bench.geneSets(sets);

test('tests all the markers that `markers` lists, under the same design', async () => {
  const { cohort, options } = await openCase(engine, cases[2]);
  const [higher, lower] = (await engine.run('markers', { cohort }, options)).groups;
  const [group] = (await engine.run('enrich', { cohort, geneSets: limmaSets }, options)).groups;
  expect(group).toMatchObject({
    source: 'markers',
    against: 'b',
    up: { genes: higher.genes.length },
    down: { genes: lower.genes.length },
  });
  const passing = group.sets.filter(({ q }) => q < 0.05).map(({ name, direction }) => `${name} ${direction}`);
  expect(passing.sort()).toEqual(['down down', 'up up']);
});

test.each(cases.filter(({ fixed }) => fixed))("equals limma's camera: $title", async (expected) => {
  const { cohort, options } = await openCase(engine, expected);
  const run = async (settings) => {
    const { groups } = await engine.run(
      'enrich',
      { cohort, geneSets: limmaSets },
      { ...options, method: 'camera', confirm: false, ...settings },
    );
    const found = Object.keys(sets).map((name) => groups[0].sets.find((set) => set.name === name));
    const column = (read) => found.map(read);
    return {
      direction: column(({ direction }) => direction),
      p: column(({ p }) => p),
      q: column(({ q }) => q),
      correlation: settings.estimateCorrelation ? column(({ ranked }) => ranked.correlation) : null,
    };
  };
  expectLike(await run({}), expected.fixed);
  expectLike((await run({ confirm: true })).p, expected.fixed.p);
  const estimated = await run({ estimateCorrelation: true });
  if (expected.data !== 'counts') return expectLike(estimated, expected.estimated);
  // With weights, limma's estimate depends on the order of the samples, and this one does not.
  for (const set of [0, 1, 2, 3]) {
    expect(Math.abs(estimated.correlation[set] - expected.estimated.correlation[set])).toBeLessThan(0.02);
  }
});

test('the running score rises at the genes of the set, and its peak marks the leading ones', async () => {
  // Every gene has the same noise, so the statistics fall from g0 to g9, with g4 and g5 tied.
  const shifts = [5, 4, 3, 2, 1, 1, -1, -2, -3, -4];
  const values = shifts.map((shift) => [shift - 1, shift, shift + 1, -1, 0, 1]);
  const inputs = {
    cohort: await bench.cohort(values),
    groups: [{ name: 'first', samples: ['s0', 's1', 's2'] }],
    geneSets: await bench.geneSets({ high: ['g0', 'g5'], low: ['g8', 'g9', 'g3'] }),
  };
  const found = (await engine.run('enrich', inputs, { method: 'camera' })).groups[0].sets;
  const [high, low] = ['high', 'low'].map((name) => found.find((set) => set.name === name));
  expect(high).toMatchObject({ direction: 'up', genes: ['g0'], ranked: { running: { ranks: [0, 1, 4, 6] } } });
  const [start, first, beforeTie, afterTie] = high.ranked.running.scores;
  expect([start, afterTie]).toEqual([0, 0.5]);
  expect(first - beforeTie).toBeCloseTo(3 / 8, 6);
  expect(low).toMatchObject({ direction: 'down', genes: ['g9', 'g8'] });
});

test.each(['genes', 'camera'])('with %s, genes that tie are treated alike in either order', async (method) => {
  const read = async (file, options) => engine.read(await openFile(`tests/cases/tied-markers-enrich/${file}`), options);
  const { table } = await read('c9c.tsv', { as: 'table' });
  const { geneSets } = await read('c21big.gmt');
  const results = [];
  for (const file of ['c21big.tsv', 'c21bigr.tsv']) {
    const cohort = await bench.joined((await read(file)).cohort, table);
    results.push((await engine.run('enrich', { cohort, geneSets }, { by: 'g', method })).groups);
  }
  expect(results[1]).toEqual(results[0]);
  expect(results[0][0].sets.map(({ p }) => p)).toEqual([1, 1]);
});

realDataTest('by ranks, the response to oestrogen is up in ER-positive tumours, and proliferation down', async () => {
  const { cohort } = await bench.real('scanb');
  const { geneSets } = await bench.readReal('genesets/h.all.v7.0.symbols.gmt');
  const { groups } = await engine.run('enrich', { cohort, geneSets }, { by: 'ER', group: 'pos', method: 'camera' });
  expect(groups[0].sets.filter(({ q }) => q < 0.01).map(({ name, direction }) => `${name} ${direction}`)).toEqual(
    expect.arrayContaining(['HALLMARK_ESTROGEN_RESPONSE_EARLY up', 'HALLMARK_E2F_TARGETS down']),
  );
});
