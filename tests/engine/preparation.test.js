import { describe, expect, test } from 'vitest';
import { inputFor, load, loadNotes } from '../../web/engine/load.ts';
import { openFile } from '../../web/engine/node.ts';
import { Pipeline } from '../../web/engine/pipeline.ts';
import { rowOf } from '../../web/engine/values.ts';
import limma from '../reference/preparation/quantiles.json' with { type: 'json' };
import { realData, realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine({ threads: 2 });
const near = (rows) => rows.map((row) => row.map((value) => (value === null ? Number.NaN : expect.closeTo(value, 4))));

/** Loads files given as role: text, where a role may end in a number. */
async function prepared(texts, preparation) {
  const pipeline = new Pipeline(engine, (name) => new File([texts[name]], name));
  await load(
    pipeline,
    Object.keys(texts).map((file) => ({ file, role: file.replace(/\d$/, '') })),
    { preparation },
  );
  const result = await engine.run(
    'inspect',
    { cohort: await pipeline.resolve(inputFor('expression')) },
    { values: true },
  );
  const values = result.genes.map((_, gene) => [...rowOf(result.values, gene)]);
  return { ...result, values, notes: loadNotes(pipeline).join(' '), pipeline };
}

const csv = (rows) =>
  [['gene', ...rows[0].map((_, j) => `S${j}`)], ...rows.map((row, i) => [`g${i}`, ...row])].join('\n');

describe('values', () => {
  const expression = 'gene,A,B,C,D\nx,1,3,10,14\ny,5,5,5,5\nz,2,NA,4,9';
  const clinical = 'sample,batch\nA,one\nB,one\nC,two\nD,two';

  test('log data is left as it is', async () => {
    const { values, notes } = await prepared({ expression });
    expect([values, notes]).toEqual([
      near([
        [1, 3, 10, 14],
        [5, 5, 5, 5],
        [2, null, 4, 9],
      ]),
      '',
    ]);
  });

  test('linear data with zeros becomes log2(1 + x)', async () => {
    expect((await prepared({ expression: 'gene,A\nx,0\ny,1023\nz,-3' })).values).toEqual([[0], [10], [0]]);
  });

  test('quantiles match limma', async () => {
    expect((await prepared({ expression: csv(limma.values) }, { quantiles: true, log: false })).values).toEqual(
      near(limma.normalised),
    );
  });

  test('genes are centred or scaled, overall or within batches', async () => {
    const centred = await prepared({ expression }, { centreGenes: 'median' });
    expect(centred.values).toEqual(
      near([
        [-5.5, -3.5, 3.5, 7.5],
        [0, 0, 0, 0],
        [-2, null, 0, 5],
      ]),
    );
    const scaled = await prepared({ expression, clinical }, { centreGenes: 'z-score', within: 'batch' });
    const z = Math.SQRT1_2;
    expect(scaled).toMatchObject({
      scale: 'z-score',
      values: near([
        [-z, z, -z, z],
        [0, 0, 0, 0],
        [0, null, -z, z],
      ]),
    });
  });

  test.each([
    [{}, { keepTopGenes: 1 }, { genes: ['x'] }],
    [{}, { dropVarianceBelow: 13 }, { genes: ['x', 'z'] }],
    [{}, { dropMissingAbove: 0.2 }, { genes: ['x', 'y'] }],
    [{ geneList: 'Z\nw' }, { impute: true }, { genes: ['z'], values: [[2, 4, 4, 9]] }],
    [{ sampleList: 'd\nB' }, {}, { samples: ['B', 'D'], clinical: { batch: ['one', 'two'] } }],
    [
      {},
      { subsetBy: 'batch', subsetLevels: ['two'] },
      {
        samples: ['C', 'D'],
        values: [
          [10, 14],
          [5, 5],
          [4, 9],
        ],
      },
    ],
  ])('filters %j %j', async (files, options, expected) => {
    expect(await prepared({ expression, clinical, ...files }, options)).toMatchObject(expected);
  });

  test('a filter that leaves nothing is refused, and the original is kept', async () => {
    const { pipeline } = await prepared({ expression });
    const cohort = await pipeline.resolve(inputFor('expression'));
    await expect(engine.run('prepare', { cohort }, { centreGenes: 'mean', dropVarianceBelow: 99 })).rejects.toThrow(
      'No gene is left',
    );
    expect((await engine.run('slice', { cohort })).values.values[0]).toBe(1);
  });
});

test('saved reference centres are recognised as such', async () => {
  expect((await engine.read(new File(['gene,Centre\nESR1,8.5\nPGR,6.25\n'], 'x.csv'))).role).toBe('centres');
});

describe('the scale', () => {
  const logs = Array.from({ length: 200 }, (_, i) =>
    Array.from({ length: 12 }, (_, j) => 2 * (Math.sin(i * i + j) + Math.cos(i + j * j * 3))),
  );
  const standard = (row) => {
    const centred = row.map((value) => value - row.reduce((a, b) => a + b) / row.length);
    return centred.map(
      (value) => value / Math.sqrt(centred.reduce((sum, each) => sum + each * each, 0) / (row.length - 1)),
    );
  };
  const each = (change) => logs.map((row) => row.map(change));
  const faint = logs.map((row, gene) => row.map((value) => 2 ** (gene / 32 - 5 + value / 4)));
  test.each([
    ['small linear values', 'linear', faint],
    ['log2(1 + x) of moderate values', 'log', faint.map((row) => row.map((value) => Math.log2(1 + 4 * value)))],
    ['proportions', 'log', faint.map((row) => row.map((value) => value / (1 + value)))],
    ['mild ratios', 'linear', each((value) => 2 ** (value / 3))],
    ['log2(1 + x) of mild ratios', 'log', each((value) => Math.log2(1 + 2 ** (value / 3)))],
    ['estimated counts', 'counts', each((value, j) => Math.floor(2 ** (2 + value)) + (j % 3 === 0 ? 0.37 : 0))],
    ['log ratios', 'log', logs],
    ['log intensities', 'log', each((value) => 9 + value)],
    ['log2(1 + TPM)', 'log', each((value) => Math.max(0, 3 * value))],
    ['whole-number logs', 'log', each((value) => Math.round(9 + value))],
    ['z-scores', 'z-score', logs.map(standard)],
    ['ratios', 'linear', each((value) => 2 ** value)],
    ['TPM', 'linear', each((value) => 2 ** Math.max(0, 2 * value) - 1)],
    ['counts', 'counts', each((value) => Math.floor(2 ** (2 + value)))],
  ])('of %s is %s', async (_, scale, values) => {
    expect((await engine.read(new File([csv(values)], 'x.csv'))).used.scale).toBe(scale);
  });
});

describe('genes', () => {
  const expression =
    'probe,A,B,C,D\np1,1,2,3,4\np2,2,4,6,9\np3,9,1,9,0\np4,1,2,3,4\np5,4,1,3,2\np6,0,0,0,1\np7,1,1,1,1';
  const probeMap = 'probe,gene\np1,X\np2,X\np3,X\np4,Y\np5,Y\np6,Z\np7,X /// Y';

  test('probes become genes by either rule', async () => {
    expect(await prepared({ expression, probeMap })).toMatchObject({
      genes: ['X', 'Y', 'Z'],
      values: [
        [9, 1, 9, 0],
        [4, 1, 3, 2],
        [0, 0, 0, 1],
      ],
    });
    expect(await prepared({ expression, probeMap }, { probes: 'correlated-median' })).toMatchObject({
      genes: ['X', 'Z'],
      values: [
        [1.5, 3, 4.5, 6.5],
        [0, 0, 0, 1],
      ],
    });
  });

  const names = ['ENSG00000141510.17', '2099', 'KNTC2', 'Erbb2', 'MYC|4609', 'unheard'];
  const mixed = ['gene,A', ...names.map((name) => `${name},1`)].join('\n');

  test('names stay as they are, yet match across ids, retired symbols and case', async () => {
    const { genes } = await prepared({ expression: mixed, geneList: 'TP53 ESR1 NDC80 ENSG00000141736 MYC' });
    expect(genes).toEqual(names.slice(0, 5));
  });

  test('names become current symbols on request', async () => {
    expect((await prepared({ expression: mixed }, { currentSymbols: true })).genes).toEqual([
      'TP53',
      'ESR1',
      'NDC80',
      'ERBB2',
      'MYC',
      'unheard',
    ]);
  });

  realDataTest('all of PAM50 as published is found in a cohort with current symbols', async () => {
    const pipeline = new Pipeline(engine, (name) => openFile(realData(`centroids/${name}`)));
    await load(
      pipeline,
      ['pam50_current_symbols.tsv', 'pam50_centroids.txt'].map((file) => ({ file, role: 'expression' })),
    );
    expect((await pipeline.result('prepared')).geneCount).toBe(50);
  });
});
