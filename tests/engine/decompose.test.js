import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadData, openFile, rowOf } from '../../web/engine/node.ts';
import { useCli } from './support/cli.js';
import { realData, realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const cli = useCli();

const rowsOf = (path) =>
  readFileSync(realData(path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
const tsv = (rows) => rows.map((row) => row.join('\t')).join('\n');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const centred = (values) => values.map((value) => value - mean(values));
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const correlation = (a, b, [x, y] = [a, b].map(centred)) => dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));

test('the command line prints weights and paths for numbers as they stand', () => {
  const sample = cli.write('y.tsv', 'gene\ty\nA\t3\nB\t1\nC\t2\n');
  const components = cli.write('c.tsv', 'gene\tc1\tc2\nC\t1\t1\nA\t1\t0\nB\t0\t1\n');
  const result = cli.run('decompose', sample, '--components', components, '--as-is', '--lambda', 1, '--paths');
  expect(result).toMatchObject({
    components: ['c1', 'c2'],
    samples: ['y'],
    weights: [[expect.closeTo(5 / 3, 12), 0]],
    paths: [{ components: [0, 1], mu: [10, expect.closeTo(2, 12), 0] }],
  });
});

test('the built-in signatures recover the pathways planted in the simulated cohort', async () => {
  const { cohort, truth } = await engine.run('simulate', {}, { samples: 200 });
  const { cohort: components } = await engine.read(
    new File([await engine.shipped('progeny.tsv.gz')], 'progeny.tsv.gz'),
  );
  const result = await engine.run('decompose', { cohort, components }, { variant: 'U' });
  const column = (matrix, index) => result.samples.map((_, sample) => rowOf(matrix, sample)[index]);
  const correlations = result.components.map((name, index) =>
    correlation(column(result.weights, index), column(truth.activities, truth.pathways.indexOf(name))),
  );
  expect(result.normalise).toBe('median');
  expect(Math.min(...correlations)).toBeGreaterThan(0.7);
});

realDataTest("at least 44 of Bild's 45 perturbed cultures are assigned rightly when left out in turn", async () => {
  const { cohort: all } = await engine.read(await openFile(realData('bild_hmec/expression.tsv')));
  const labels = rowsOf('bild_hmec/samples.tsv').filter(([, label]) => label !== 'Control');
  let right = 0;
  for (const [sample, label] of labels.slice(1)) {
    const others = new File([tsv(labels.filter(([name]) => name !== sample))], 'classes.tsv');
    const { table: classes } = await engine.read(others, { as: 'table' });
    const { genes, values } = await engine.run('slice', { cohort: all, samples: [sample] });
    const { cohort } = await engine.run('makeCohort', {
      genes,
      samples: [sample],
      values: Array.from(values.values, (value) => [value]),
    });
    const { assigned } = await engine.run('decompose', { cohort, perturbations: all, classes }, { nonZero: 1 });
    right += assigned[0] === label;
  }
  expect(right).toBeGreaterThanOrEqual(44);
});

realDataTest("Bild's cultures are labelled rightly as one cohort, and few breast tumours get an oncogene", async () => {
  const [perturbations, classes, tumours] = await Promise.all(
    ['bild_hmec/expression.tsv', 'bild_hmec/samples.tsv', 'duke_gse3143/expression.tsv.gz'].map((path) =>
      openFile(realData(path)),
    ),
  );
  const labelsOf = async (expression) => {
    const { notes: _, ...data } = await loadData(engine, { expression, perturbations, classes });
    return engine.run('decompose', data);
  };
  const { samples, assigned } = await labelsOf(perturbations);
  expect(samples.filter((sample, index) => !sample.startsWith(assigned[index]))).toEqual([]);
  expect(mean((await labelsOf(tumours)).assigned.map((label) => label !== null))).toBeLessThan(0.25);
});

realDataTest('mixed rat tissues get their true fractions, whichever scale each file is on', () => {
  const [[, ...samples], ...genes] = rowsOf('deconv_gse19830/expression.tsv');
  const [[, ...tissues], ...truth] = rowsOf('deconv_gse19830/truth.tsv');
  const fractions = truth.map(([, ...shares]) => shares.map(Number));
  const linear = genes.map(([, ...values]) => values.map((value) => 2 ** value));
  const pure = linear.map((row) =>
    tissues.map((_, tissue) => mean(row.filter((_, sample) => fractions[sample][tissue] === 1))),
  );
  const write = (name, header, rows, scale) =>
    cli.write(name, tsv([['probe', ...header], ...rows.map((row, gene) => [genes[gene][0], ...row.map(scale)])]));
  const mixed = (rows) => rows.filter((_, sample) => !fractions[sample].includes(1));
  const accuracy = (cohortScale, componentScale, ...flags) => {
    const files = [
      write('mixed.tsv', samples, linear, cohortScale),
      '--components',
      write('pure.tsv', tissues, pure, componentScale),
    ];
    const { weights } = cli.run('decompose', ...files, ...flags);
    const shares = weights.map((row) => row.map((weight) => weight / (mean(row) * row.length)));
    return correlation(mixed(shares).flat(), mixed(fractions).flat());
  };
  expect(accuracy(Number, Number, '--variant', 'P', '--as-is')).toBeCloseTo(0.989, 3);
  for (const scales of [
    [Number, Number],
    [Math.log2, Math.log2],
    [Math.log2, Number],
    [Number, Math.log2],
  ]) {
    expect(accuracy(...scales)).toBeCloseTo(0.989, 3);
  }
});
