import { randomLcg, randomNormal } from 'd3';
import { expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { range, tableFrom } from './support/tables.js';

const engine = await useEngine();
const normal = randomNormal.source(randomLcg(1))();
const noise = (shift = () => 0) =>
  range(0, 100).map((_, gene) => range(0, 30).map((_, sample) => normal() + shift(gene, sample)));

async function qualityOf(values, columns, preparation) {
  const made = await engine.run('makeCohort', { genes: range(0, 100, 'g'), samples: range(0, 30), values });
  const tables = columns ? [await tableFrom(engine, columns)] : [];
  const joined = await engine.run('join', { cohort: made.cohort, tables });
  const { cohort } = await engine.run('prepare', { cohort: joined.cohort }, preparation);
  return engine.run('quality', { cohort });
}

test('copies and technical replicates are named, and the members of a tight subtype are not', async () => {
  const values = noise((gene, sample) => (gene < 40 && sample < 6 ? 5 : 0));
  expect((await qualityOf(values)).duplicates).toEqual([]);
  for (const row of values) [row[20], row[21]] = [row[7], row[8] + 0.4 + 0.15 * normal()];
  expect((await qualityOf(values)).duplicates).toMatchObject([
    { sample: 's20', of: 's7', identical: true },
    { sample: 's21', of: 's8', identical: false },
  ]);
});

test('patients with several samples are named', async () => {
  const patient = range(0, 30, 'p').with(3, 'p2');
  expect((await qualityOf(noise(), { patient })).repeatedPatients).toEqual(['p2']);
});

test('a batch is found, and shown before and after its correction', async () => {
  const values = noise((gene, sample) => (sample % 2) * Math.sin(gene) * 2);
  const columns = { plate: range(0, 30).map((_, sample) => 'ab'[sample % 2]) };
  const before = await qualityOf(values, columns);
  expect(before).toMatchObject({ correction: null, pca: { effects: [{ column: 'plate', batch: true, followed: 0 }] } });
  const after = await qualityOf(values, columns, { batch: 'plate' });
  expect(after.beforeCorrection).toEqual(before.pca);
  expect(after.pca.effects[0].followed).toBe(null);
  expect(after.pca.effects[0].overall).toBeLessThan(before.pca.effects[0].overall / 20);
});
