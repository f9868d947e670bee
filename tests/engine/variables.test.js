import { median } from 'd3';
import { describe, expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { fromR, geneValues, samples, simulatedInputs } from './support/outcomes.js';
import { expectLike } from './support/tables.js';

const engine = await useEngine();
const inputs = await simulatedInputs(engine);
const { clinical: columns, relations } = fromR;
const find = (name, { cohort } = inputs, variables = []) => engine.run('sampleTrack', { cohort, name, variables });
const answersTo = (running) => running.catch(({ question }) => question.answers.map(({ options }) => options));

describe('finding a variable', () => {
  test('finds columns, genes in any case, and principal components', async () => {
    expect(await find('arm')).toMatchObject({ kind: 'column', levels: ['control', 'drug'], samples });
    expectLike(await find('mki67'), { name: 'MKI67', kind: 'gene', numbers: geneValues('MKI67') });
    const { scores } = await engine.run('pca', { cohort: inputs.cohort });
    expectLike((await find('PC2')).numbers, [...scores.values.slice(samples.length, 2 * samples.length)]);
  });

  test.each(['MKI67 + 2*AURKA - HLA-A', '-HLA-A, MKI67, 2 * AURKA', 'Mine: 2*AURKA\nMKI67\n-1*HLA-A\nUNKNOWN'])(
    'scores the signature %j',
    async (text) => expectLike(await find(text), { kind: 'signature', numbers: fromR.signature }),
  );

  test('finds given variables by sample name, and leaves out the samples that they lack', async () => {
    const set = {
      kind: 'activity',
      samples: ['s2', 's0'],
      names: ['EGFR', 'p53'],
      values: [
        [1, 2],
        [3, 4],
      ],
    };
    const { kind, numbers } = await find('p53', inputs, [set]);
    expect([kind, ...numbers.slice(0, 3)]).toEqual(['activity', 4, null, 2]);
    await expect(find('p53', inputs, [{ ...set, values: [[1], [2]] }])).rejects.toThrow('one value for each');
  });

  test('asks about a name that is both a gene and a column, and takes each answer', async () => {
    const both = await simulatedInputs(engine, { columns: { AR: columns.arm, pgr: columns.arm } });
    const [column, gene] = await answersTo(engine.run('survival', both, { by: 'AR' }));
    expect((await engine.run('survival', both, column)).groups.map(({ name }) => name)).toEqual(['control', 'drug']);
    expect((await engine.run('survival', both, gene)).trend).not.toBeNull();
    expect(await answersTo(engine.run('cox', both, { covariates: ['age', 'AR'] }))).toEqual([
      { covariates: ['age', 'column:AR'] },
      { covariates: ['age', 'gene:AR'] },
    ]);
    expect((await answersTo(engine.run('filter', both, { where: ['AR > 0'] })))[1]).toEqual({ where: ['gene:AR > 0'] });
    expect((await find('pgr', both)).kind).toBe('column');
    expect(await answersTo(find('PGR', both))).toHaveLength(2);
  });

  test('says what is wrong with a name', async () => {
    await expect(find('NOSUCH')).rejects.toThrow('neither a clinical column nor a gene');
    await expect(find('ESR1 status')).rejects.toThrow('neither a clinical column nor a gene');
    await expect(find('ESR1 PGR X Y Z')).rejects.toThrow("Only 2 of the signature's 5 genes");
    await expect(engine.run('survival', { clinical: inputs.clinical }, { by: 'ESR1' })).rejects.toThrow(
      'needs the expression matrix',
    );
  });
});

test('a filter takes genes, and leaves patients of unknown status out of the rest', async () => {
  const arm = columns.arm.map((value, row) => (row < 10 ? null : value));
  const gapped = await simulatedInputs(engine, { columns: { arm } });
  const [group] = (await engine.run('filter', gapped, { where: ['ESR1 > 0.5', 'arm = drug'] })).groups;
  expect(group.samples).toEqual(samples.filter((_, row) => geneValues('ESR1')[row] > 0.5 && arm[row] === 'drug'));
  expect(group.population).toEqual(samples.slice(10));
  const [high] = (await engine.run('filter', inputs, { where: ['G1 > median'] })).groups;
  expect(high.samples).toEqual(samples.filter((_, row) => geneValues('G1')[row] > median(geneValues('G1'))));
});

describe('two variables', () => {
  const relate = (x, y, given = inputs) => engine.run('relate', given, { x, y });

  test('get the test that fits them, as in R', async () => {
    const [effect, p] = relations.spearman;
    expectLike(await relate('ESR1', 'age'), { test: { method: 'spearman', effect, p }, pearson: relations.pearson });
    expectLike(await relate('ESR1', 'arm'), {
      test: { method: 'wilcoxon', p: relations.wilcoxon },
      x: { name: 'arm' },
    });
    const { test: kruskal, boxes } = await relate('centre', 'age');
    expectLike([kruskal.p, boxes[0].percentiles], [relations.kruskal, relations.ages]);
    expectLike((await relate('grade', 'centre')).test, { method: 'chi-squared', p: relations.chiSquared });
  });

  test('count a patient once, and must both vary', async () => {
    const twice = await simulatedInputs(engine, {
      columns: { patient_id: samples.map((_, row) => `p${row >> 1}`), same: samples.map(() => 'a') },
    });
    expect((await relate('ESR1', 'PGR', twice)).n).toBe(70);
    await expect(relate('same', 'PGR', twice)).rejects.toThrow('same is a in all');
  });
});

test('a baseline table describes every group, and tests disjoint ones', async () => {
  const { groups, sizes, characteristics } = await engine.run('baseline', inputs, { by: 'centre' });
  expect([groups, sizes[0]]).toEqual([['All', 'x', 'y', 'z'], 140]);
  expect(characteristics.map(({ name }) => name)).toEqual(['age', 'grade', 'arm', 'recist']);
  const [age, grade] = characteristics;
  expectLike([age.test.p, age.summaries[1].percentiles], [relations.kruskal, relations.ages]);
  expectLike(grade.test.p, relations.chiSquared);
  expect(grade.counts[2][0]).toBe(columns.grade.filter((one, row) => one === 1 && columns.centre[row] === 'y').length);

  const overlapping = [0, 10].map((from) => ({ name: `${from}`, samples: samples.slice(from, from + 30) }));
  const described = await engine.run('baseline', { ...inputs, groups: overlapping });
  expect([described.sizes, described.characteristics[0].test]).toEqual([[140, 30, 30, 100], null]);
});
