import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Palette } from '../../web/plot/colours.ts';
import { hitAt, samplesOf } from '../../web/plot/heatmap/hit.ts';
import { layOut } from '../../web/plot/heatmap/layout.ts';
import { sceneOf } from '../../web/plot/heatmap/scene.ts';
import { lightTheme } from '../../web/plot/theme.ts';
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
  for (const { genes, samples } of found) {
    const inside = samples.filter((sample) => range(0, 25).includes(sample)).length;
    // SSVD's layers take in other samples with small weights, and the rest of the cohort is truly low in these genes.
    if (method !== 'ssvd') expect(Math.min(inside, samples.length - inside)).toBeLessThan(0.2 * samples.length);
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

test("a bicluster's header in a heatmap selects all its samples, even those drawn under another's", () => {
  const samples = range(0, 6);
  const heatmap = {
    rows: { names: ['g0'], noun: 'gene' },
    columns: {
      names: samples,
      noun: 'sample',
      blocks: [
        { name: 'A', size: 4 },
        { name: 'B', size: 2 },
      ],
    },
    colours: { label: '', low: 0, high: 1 },
    outlines: [
      { name: 'A', rows: [0], columns: [0, 1, 2, 3] },
      { name: 'B', rows: [0], columns: [1, 2, 4, 5] },
    ],
  };
  const scene = sceneOf({ theme: lightTheme, palette: new Palette() }, heatmap);
  const layout = layOut(scene, { width: 600 });
  const { scale, blocks } = layout.columns;
  const hit = hitAt(scene, layout, [], [scale.end - 1, blocks.start + 1]);
  expect(samplesOf(scene, hit)).toEqual(['s1', 's2', 's4', 's5']);
});
