import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { useCli } from './support/cli.js';
import { useEngine } from './support/engine.js';
import { cohortFrom, normalRows, shift } from './support/matrices.js';
import { range } from './support/tables.js';

const engine = await useEngine();
const cli = useCli();
const methods = ['consensus', 'ap-isa', 'isa', 'las', 'cc', 'ssvd', 'sparse-bc'];
const find = async (cohort, options) => (await engine.run('biclusters', { cohort }, options)).biclusters;

test.each(methods)('%s finds nothing in noise', async (method) => {
  const cohort = await cohortFrom(engine, normalRows(300, 60, 1));
  expect(await find(cohort, { method, seeds: 20 })).toEqual([]);
});

test.each(['cc', 'ssvd', 'sparse-bc'])('%s keeps what chance explains only when asked', async (method) => {
  const cohort = await cohortFrom(engine, normalRows(300, 60, 1));
  expect((await find(cohort, { method, filter: 'none' })).length).toBeGreaterThan(0);
});

test.each(methods.filter((method) => method !== 'cc'))('%s adds no noise to a planted bicluster', async (method) => {
  const cohort = await cohortFrom(engine, shift(normalRows(300, 100, 2), [0, 40], [0, 25], 3));
  const found = await find(cohort, { method, seeds: 20 });
  const planted = range(0, 40, 'g');
  expect(found.length).toBeGreaterThan(0);
  expect(found.length).toBeLessThanOrEqual(2);
  for (const { genes } of found) {
    expect(genes.filter((gene) => planted.includes(gene)).length).toBeGreaterThan(0.8 * genes.length);
  }
});

test('one planted bicluster is all that is reported, and survival compares it with the profiled patients', () => {
  const folder = resolve('tests/cases/one-planted-bicluster');
  const result = cli.run('biclusters', `${folder}/m.tsv`);
  expect(result.biclusters.map(({ genes, samples }) => [genes.length, samples.length])).toEqual([[40, 34]]);
  const file = cli.write('biclusters.json', JSON.stringify(result));
  const [{ n, rest }] = cli.run('survival', `${folder}/c.tsv`, '--groups', file).groups;
  expect([n, rest.n]).toEqual([34, 66]);
  expect(rest.hazard.ratio).toBeCloseTo(0.8, 2);
});

test.each(['consensus', 'ap-isa'])('neither names nor order change what %s finds', async (method) => {
  const { cohort } = await engine.run('simulate', {}, { genes: 400, samples: 80 });
  const { genes, samples, values } = await engine.run('slice', { cohort });
  const rows = genes.map((_, gene) => [...values.values.subarray(gene * 80, (gene + 1) * 80)].reverse()).reverse();
  const backwards = (name) => [...name].reverse().join('');
  const names = { genes: genes.map(backwards).reverse(), samples: samples.map(backwards).reverse() };
  const members = (found, rename) => found.map((one) => [one.genes.map(rename), one.samples.map(rename).sort()]);
  const expected = members(await find(cohort, { method }), backwards);
  expect(expected.length).toBeGreaterThan(1);
  expect(members(await find(await cohortFrom(engine, rows, names), { method }), String)).toEqual(expected);
});

test('samples that are equally far apart are not divided', () => {
  const file = resolve('tests/cases/ap-equal-similarities/m.tsv');
  const { clusters, notes } = cli.run('affinity-propagation', file, '--clusters', 2);
  expect(clusters.map(({ samples }) => samples)).toEqual([['S1', 'S2', 'S3', 'S4']]);
  expect(notes.join(' ')).toContain('equally far apart');
});
