import { mean } from 'd3';
import { expect, test } from 'vitest';
import { useCli } from './support/cli.js';
import { useEngine } from './support/engine.js';
import { cohortFrom, normalRows, shift } from './support/matrices.js';
import { range, tableFrom } from './support/tables.js';

const engine = await useEngine();
const cli = useCli();
const divide = (cohort, options, inputs) => engine.run('partitions', { cohort, ...inputs }, options);
const membersOf = ({ groups }) => groups.map(({ samples }) => samples);

/** 90 samples, of which the first 45, the next 30 and the last 15 are classes, under a gradient twice as strong. */
function threeClasses() {
  const values = normalRows(200, 90, 1);
  shift(values, [0, 20], [0, 45], 2);
  shift(values, [20, 40], [45, 75], 2);
  shift(values, [40, 60], [75, 90], 2);
  const [gradient] = normalRows(1, 90, 2);
  return values.map((row, gene) => row.map((value, j) => value + (gene >= 100 && gene < 140 ? 1.5 * gradient[j] : 0)));
}
const classes = [range(0, 45), range(45, 75), range(75, 90)];

test('classes of unequal size are found under a stronger gradient, with their number and their markers', async () => {
  const { samples, partitions, groups, tried } = await divide(await cohortFrom(engine, threeClasses()));
  expect(partitions.map(membersOf)).toEqual([classes]);
  expect(samples).toEqual(range(0, 90));
  const [{ labels, confidence, consensus }] = partitions;
  expect(labels).toEqual(groups.flatMap(({ name, samples }) => samples.map(() => name)));
  expect(new Set(labels).size).toBe(3);
  expect(mean(confidence)).toBeGreaterThan(0.9);
  expect(groups[2].genes.slice(0, 20).toSorted()).toEqual(range(40, 60, 'g'));
  expect([groups[2].population.length, groups[2].universe.length]).toEqual([90, 200]);
  expect(tried.filter(({ supported }) => supported).at(-1).clusters).toBe(3);
  const { values, columns } = consensus.together;
  expect(values[1]).toBeGreaterThan(80);
  expect(values[columns - 1]).toBeLessThan(30);
});

test('neither names nor order change the classes', async () => {
  const values = threeClasses();
  const expected = await divide(await cohortFrom(engine, values), { clusters: 5 });
  const reversed = values.map((row) => row.toReversed()).reverse();
  const { partitions } = await divide(await cohortFrom(engine, reversed), { clusters: 5 });
  const summary = ({ labels, confidence }, order) => [
    order(labels).map((label, _, all) => all.indexOf(label)),
    order(confidence),
  ];
  expect(partitions.map((each) => summary(each, (list) => list.toReversed()))).toEqual(
    expected.partitions.map((each) => summary(each, (list) => list)),
  );
});

test('an arbitrary cut through one of the real classes is not supported', async () => {
  const { partitions } = await divide(await cohortFrom(engine, threeClasses()), { clusters: 4 });
  expect(partitions.filter(({ evidence }) => evidence.supported)).toEqual([]);
});

/** Moves each of the first genes by its own normal amount in the samples of a batch. */
function withBatch(values, genes, isInBatch, size, seed) {
  const [effects] = normalRows(1, genes, seed);
  return values.map((row, gene) =>
    row.map((value, j) => value + (gene < genes && isInBatch(j) ? size * effects[gene] : 0)),
  );
}

test('classes with markers of their own come before a batch that moves every gene a little', async () => {
  const values = withBatch(shift(normalRows(400, 80, 11), [0, 20], [0, 30], 2.5), 400, (j) => j % 2, 0.8, 12);
  const { partitions } = await divide(await cohortFrom(engine, values), { clusters: 2 });
  expect(membersOf(partitions[0])).toEqual([range(30, 80), range(0, 30)]);
});

test('classes that two stronger batches hide from k-means are found from their biclusters', async () => {
  let values = normalRows(500, 96, 13);
  for (const c of [0, 1, 2, 3]) shift(values, [440 + 15 * c, 455 + 15 * c], [24 * c, 24 * c + 24], 2.5);
  values = withBatch(values, 440, (j) => j % 2, 1.5, 14);
  values = withBatch(values, 440, (j) => j % 4 < 2, 1.5, 15);
  const { partitions } = await divide(await cohortFrom(engine, values), { clusters: 4 });
  const found = partitions.find(({ labels }) => labels.every((label, j) => label === labels[j - (j % 24)]));
  expect([found.basis, found.groups.length, found.evidence.supported]).toEqual(['biclusters', 4, true]);
});

test('classes in known programmes are found beneath batches of unknown genes, and show the genes of their names', async () => {
  const proliferation = `MKI67 TOP2A CCNB1 CCNB2 CCNA2 CDK1 CDC20 BUB1 BUB1B AURKA AURKB BIRC5 UBE2C TPX2 PLK1 CENPA`;
  const others = `COL1A1 COL1A2 COL3A1 COL5A1 COL5A2 FBN1 FN1 SPARC CD2 CD3D CD3E CD3G CD247 CD5 CD6 CD7`;
  const genes = [...range(0, 368, 'g'), ...`${others} ${proliferation}`.split(' ')];
  let values = shift(normalRows(400, 60, 16), [384, 400], [0, 24], 3);
  for (const [i, draws] of normalRows(20, 60, 17).entries()) values = withBatch(values, 368, (j) => draws[j] > 0, 3, i);
  const [first] = (await divide(await cohortFrom(engine, values, { genes }), { clusters: 2 })).partitions;
  expect(first.basis).toBe('known programmes');
  expect(membersOf(first)).toEqual([range(24, 60), range(0, 24)]);
  const [{ name, leadGenes, leadHigh }] = first.groups;
  expect(name).toBe('Proliferation low');
  expect(leadGenes.filter((gene, i) => !leadHigh[i] && proliferation.includes(gene))).toHaveLength(8);
});

test('gradients alone give no classes, and classes that are asked for are marked as unsupported', async () => {
  const factors = normalRows(3, 80, 4);
  const values = normalRows(150, 80, 3).map((row, gene) =>
    row.map((value, j) => value + (gene < 90 ? 2 * factors[gene % 3][j] : 0)),
  );
  const cohort = await cohortFrom(engine, values);
  expect((await divide(cohort)).partitions).toEqual([]);
  const [forced] = (await divide(cohort, { clusters: 3 })).partitions;
  expect([forced.groups.length, forced.evidence.supported]).toEqual([3, false]);
});

test('a batch that is set aside, as a column or as a score, no longer divides the samples', async () => {
  const batch = range(0, 90).map((_, j) => j % 2);
  const values = threeClasses().map((row, gene) => row.map((value, j) => value + (gene % 3 === 0 ? 4 * batch[j] : 0)));
  const table = await tableFrom(engine, { batch: batch.map((each) => `run ${each}`) });
  const { cohort } = await engine.run('join', { cohort: await cohortFrom(engine, values), tables: [table] });
  const [byBatch] = (await divide(cohort, { clusters: 2 })).partitions;
  expect(byBatch.labels.map((label) => Number(label !== byBatch.labels[0]))).toEqual(batch);
  expect(membersOf(await divide(cohort, { setAside: ['batch'] }))).toEqual(classes);
  const variables = [{ kind: 'score', samples: range(0, 90), names: ['drift'], values: batch.map((each) => [each]) }];
  expect(membersOf(await divide(cohort, { setAside: ['drift'], clusters: 3 }, { variables }))).toEqual(classes);
});

test('tiny and degenerate cohorts get an answer or a clear refusal', async () => {
  await expect(divide(await cohortFrom(engine, normalRows(10, 8, 5)), { clusters: 3 })).rejects.toThrow(
    'at least 9 samples',
  );
  expect((await divide(await cohortFrom(engine, normalRows(3, 6, 6)))).partitions).toEqual([]);
  const twoPoints = await cohortFrom(
    engine,
    range(0, 60).map(() => range(0, 20).map((_, j) => Number(j < 12))),
  );
  expect(membersOf(await divide(twoPoints))).toEqual([range(0, 12), range(12, 20)]);
  await expect(divide(twoPoints, { clusters: 4 })).rejects.toThrow('do not divide into 4 classes');
});

test('the command line gives one label for each sample', () => {
  const rows = threeClasses().map((row, gene) => [`g${gene}`, ...row.map((value) => (value + 8).toFixed(3))]);
  const file = cli.write('m.tsv', [['gene', ...range(0, 90)], ...rows].map((row) => row.join('\t')).join('\n'));
  const { samples, partitions } = cli.run('partitions', file, '--clusters', 3);
  const [{ labels }] = partitions;
  expect([...new Set(labels)].map((name) => samples.filter((_, j) => labels[j] === name))).toEqual(classes);
});

const geneSetsOf = async (members) => {
  const text = Object.entries(members).map(([name, genes]) => [name, '', ...genes].join('\t'));
  return (await engine.read(new File([text.join('\n')], 'markers.gmt'))).geneSets;
};

test('templates call the planted subtypes by their cosines, and leave out samples that have none', async () => {
  const values = normalRows(400, 60, 7);
  shift(values, [0, 20], [0, 20], 3);
  shift(values, [20, 30], [20, 40], 3);
  shift(values, [30, 40], [20, 40], -3);
  const geneSets = await geneSetsOf({
    A: [...range(0, 20, 'g'), 'absent'],
    B_UP: range(20, 30, 'g'),
    B_DN: range(30, 40, 'g'),
  });
  const result = await engine.run('nearestTemplate', { cohort: await cohortFrom(engine, values), geneSets });
  expect(result.calls).toEqual([...Array(20).fill('A'), ...Array(20).fill('B'), ...Array(20).fill(null)]);
  expect(result.groups.map(({ genes, down, markersListed }) => [genes.length, down.length, markersListed])).toEqual([
    [20, 0, 21],
    [20, 10, 20],
  ]);
  // Every gene's standard deviation has the same divisor, which cancels.
  const z = values
    .slice(0, 40)
    .map((row) => (row[25] - mean(row)) / Math.hypot(...row.map((value) => value - mean(row))));
  const product = 10 * (mean(z.slice(20, 30)) - mean(z.slice(30)));
  expect(result.similarities[25][1]).toBeCloseTo(product / Math.hypot(...z) / Math.sqrt(20), 5);
});

test('templates give uniform p-values in noise, and refuse lists that the cohort lacks', async () => {
  const cohort = await cohortFrom(engine, normalRows(500, 200, 8));
  const call = async (sets) => engine.run('nearestTemplate', { cohort, geneSets: await geneSetsOf(sets) });
  const { p, calls } = await call({ A: range(0, 20, 'g'), B: range(20, 50, 'g') });
  expect(Math.abs(mean(p) - 0.5)).toBeLessThan(0.06);
  expect(calls.filter(Boolean)).toEqual([]);
  await expect(call({ A: range(0, 20, 'g'), B: ['x', 'y', 'g1'] })).rejects.toThrow('Only 1 of the 3 markers of "B"');
  await expect(call({ A: range(0, 20, 'g') })).rejects.toThrow('give 1 class');
});
