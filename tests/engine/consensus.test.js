import { expect, test } from 'vitest';
import { labelledCohorts, openLabelled, scoreMethod } from '../bench/labelled-cohorts.js';
import { realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const open = (name) =>
  openLabelled(
    engine,
    labelledCohorts.find((source) => source.name === name),
  );

async function agreements(cohort, clinical, options) {
  const { biclusters: groups } = await engine.run('biclusters', { cohort });
  expect(groups.length).toBeLessThanOrEqual(20);
  const { classes } = await engine.run('subtypeCapture', { groups, clinical }, options);
  return Object.fromEntries(classes.map(({ name, agreement }) => [name, agreement]));
}

test("ALL is told from AML in Golub's cohort, with one sample astray at most", async () => {
  const { cohort, labellings } = await open('golub');
  expect((await agreements(cohort, labellings[0].clinical, { by: 'leukaemia' })).AML).toBeGreaterThan(0.89);
});

test('the simulated subtypes come back, with a tenth of the values missing', async () => {
  const { cohort: whole, clinical } = await engine.run('simulate', {});
  const { genes, samples, values } = await engine.run('slice', { cohort: whole });
  const holed = genes.map((_, i) =>
    samples.map((_, j) => ((7 * i + 3 * j) % 10 ? values.values[i * samples.length + j] : null)),
  );
  const { cohort } = await engine.run('makeCohort', { genes, samples, values: holed });
  const found = await agreements(cohort, clinical, { by: 'subtype' });
  expect(Math.min(found.Basal, found.Her2)).toBeGreaterThan(0.85);
});

realDataTest('the basal tumours of tcga2012_348 are a bicluster', async () => {
  const { cohort, labellings } = await open('tcga2012_348');
  expect((await agreements(cohort, labellings[0].clinical, { by: 'PAM50' })).Basal).toBeGreaterThan(0.85);
});

// UnPaSt 0.1.11 scores 0.69 and 0.29, and 0.72 and 0.49.
realDataTest.each([
  ['tcga2012_348', {}, 0.75, 0.38],
  ['scanb', { searchGenes: 2000 }, 0.72, 0.49],
])('the scores on %s stay above those of UnPaSt', async (name, options, four, five) => {
  const { scores } = await scoreMethod(engine, await open(name), options, 3);
  expect(scores[0]).toBeGreaterThan(four);
  expect(scores[1]).toBeGreaterThan(five);
});

realDataTest('shuffled genes give no bicluster', { timeout: 120_000 }, async () => {
  const { cohort } = await open('duke_gse3143');
  let withBiclusters = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const shuffled = await engine.run('shuffleGenes', { cohort }, { seed });
    if ((await engine.run('biclusters', shuffled)).biclusters.length > 0) withBiclusters++;
    await engine.release(shuffled);
  }
  expect(withBiclusters).toBeLessThanOrEqual(2);
});
