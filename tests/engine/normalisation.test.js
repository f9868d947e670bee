import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../../web/engine/values.ts';
import sva from '../reference/preparation/combat.json' with { type: 'json' };
import edgeR from '../reference/preparation/tmm.json' with { type: 'json' };
import { useCli } from './support/cli.js';
import { useEngine } from './support/engine.js';
import { range, tableFrom } from './support/tables.js';

const engine = await useEngine({ threads: 2 });
const cli = useCli();
const inCases = (path) => resolve('tests/cases', path);

async function cohortOf(rows, { scale = 'log', samples = range(0, rows[0].length), columns } = {}) {
  const lines = [['gene', ...samples], ...rows.map((row, gene) => [`g${gene}`, ...row.map((value) => value ?? 'NA')])];
  const file = new File([lines.map((line) => line.join('\t')).join('\n')], 'm.tsv');
  const { cohort } = await engine.read(file, { as: 'matrix', orientation: 'genes-in-rows', scale });
  return columns ? (await engine.run('join', { cohort, tables: [await tableFrom(engine, columns)] })).cohort : cohort;
}

async function prepared(cohort, options) {
  const result = await engine.run('prepare', { cohort }, options);
  const shown = await engine.run('inspect', { cohort: result.cohort }, { values: true });
  return {
    ...result,
    ...shown,
    notes: result.notes.join(' '),
    values: shown.genes.map((_, gene) => [...rowOf(shown.values, gene)]),
  };
}

/** Single precision holds about seven digits. */
const near = (rows) => rows.map((row) => row.map((value) => (value === null ? Number.NaN : expect.closeTo(value, 5))));

/** Seeded, and roughly normal. */
function noise(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return () => 2 * (uniform() + uniform() + uniform()) - 3;
}

describe('counts', () => {
  test.each(edgeR.cases)(
    'equal edgeR with a smallest group of $smallestGroup',
    async ({ smallestGroup, rows, logCpm }) => {
      const { genes, values } = await prepared(await cohortOf(edgeR.counts, { scale: 'counts' }), { smallestGroup });
      expect(genes).toEqual(rows.map((row) => `g${row}`));
      expect(values.slice(0, logCpm.length)).toEqual(near(logCpm));
    },
  );

  test('can be plain counts per million', async () => {
    const cohort = await cohortOf([[1], [0], [999_999]], { scale: 'counts' });
    expect((await prepared(cohort, { counts: 'cpm' })).values).toEqual(near([[1], [0], [Math.log2(1e6)]]));
  });

  test('in two files are normalised as in one', async () => {
    const half = (from) =>
      cohortOf(
        edgeR.counts.map((row) => row.slice(from, from + 6)),
        { scale: 'counts', samples: range(from, from + 6) },
      );
    const { cohort } = await engine.run('merge', { cohorts: [await half(0), await half(6)], labels: ['a', 'b'] });
    const { values } = await prepared(cohort, { batchCorrection: 'none' });
    expect(values.slice(0, 20)).toEqual(near(edgeR.cases[1].logCpm));
  });

  test('of ten changed genes do not make the others markers', () => {
    const { groups } = cli.run(
      'markers',
      inCases('composition/m.tsv'),
      '--clinical',
      inCases('composition/c.tsv'),
      '--by',
      'group',
    );
    expect(new Set(groups.flatMap(({ genes }) => genes)).size).toBe(10);
  });
});

describe('ComBat', () => {
  const columns = { batch: sva.batch, lone: sva.lone, kind: sva.kind, age: sva.age };
  test.each([
    ['plain', sva.values, { batch: 'batch' }],
    ['protected', sva.values, { batch: 'batch', protect: ['kind', 'age'] }],
    ['withGaps', sva.gaps.filter((_, gene) => gene !== 4), { batch: 'batch', protect: ['kind'] }],
    ['withLone', sva.values, { batch: 'lone' }],
  ])('equals sva: %s', async (name, values, options) => {
    expect((await prepared(await cohortOf(values, { columns }), options)).values).toEqual(near(sva[name]));
  });

  test('refuses to protect what the batches determine', async () => {
    const cohort = await cohortOf(sva.values, { columns });
    await expect(prepared(cohort, { batch: 'lone', protect: ['batch'] })).rejects.toThrow('batch cannot be protected');
  });
});

describe('normal tissue', () => {
  const files = [inCases('tcga-normals/m.tsv'), '--clinical', inCases('tcga-normals/c.tsv')];
  const markersBy = (...args) => cli.run('markers', ...files, '--by', ...args);
  const genesOf = ({ groups }) => groups.flatMap(({ genes }) => genes);

  test('is set aside, and makes no markers of an arm', () => {
    const result = markersBy('arm');
    expect(genesOf(result)).toEqual([]);
    expect(result.notes.join()).toMatch(/Set aside \d+ samples of normal tissue/);
  });

  test('is there to be compared with the tumours', () => {
    const { groups } = markersBy('tumour_normal');
    expect(groups.map(({ name }) => name)).toEqual(['normal', 'tumour']);
    expect(genesOf({ groups }).length).toBeGreaterThan(50);
  });

  test('can be kept, and is the cohort where there is nothing else', async () => {
    const samples = ['TCGA-AA-0001-01A', 'TCGA-AA-0001-11A', 'TARGET-30-PAAPFA-14A', 'TCGA-AA-0002-06A'];
    const cohort = await cohortOf([[1, 2, 3, 4]], { samples });
    expect(await prepared(cohort)).toMatchObject({ values: [[1, 4]], normalsSetAside: samples.slice(1, 3) });
    expect((await prepared(cohort, { normals: 'keep' })).clinical.tumour_normal).toEqual([
      'tumour',
      'normal',
      'normal',
      'tumour',
    ]);
    expect((await prepared(cohort, { subsetBy: 'tumour_normal', subsetLevels: ['normal'] })).values).toEqual([[2, 3]]);
  });
});

describe('merged files', () => {
  const study = (seed, shift = () => 0, samples = range(12 * seed, 12 * seed + 12)) => {
    const next = noise(seed * 7919);
    return cohortOf(
      range(0, 240).map((_, gene) => samples.map(() => (6 + (gene % 7) + shift(gene) + next()).toFixed(2))),
      { samples },
    );
  };
  const merged = async (...cohorts) =>
    (await engine.run('merge', { cohorts: await Promise.all(cohorts), labels: ['north.tsv', 'south.tsv'] })).cohort;
  const subtype = (gene) => [3, -3, 0, 0, 0][gene % 5];

  test('share their genes under any name, on one scale, without repeats', async () => {
    const read = async (text) => (await engine.read(new File([text], 'm.csv'))).cohort;
    const cohorts = [
      await read('gene,GSM1,S1\nTP53,1,3\nesr1,9,2\nMYC,5,9\nAR,1,1'),
      await read('gene,GSM1,S1,S2\nESR1,2,256,1024\nMYC,2,2,8\nTP53,2,512,2'),
    ];
    const { cohort, notes } = await engine.run('merge', { cohorts, labels: ['a', 'b'] });
    expect(notes.join()).toContain('Removed 1 sample');
    expect(await prepared(cohort, { batchCorrection: 'centre' })).toMatchObject({
      genes: ['TP53', 'esr1', 'MYC'],
      samples: ['GSM1', 'S1', 'S1 (b)', 'S2'],
      values: [
        [-1, 1, 4, -4],
        [3.5, -3.5, -1, 1],
        [-2, 2, -1, 1],
      ],
      clinical: { cohort: ['a', 'a', 'b', 'b'] },
    });
  });

  test('that are parts of one cohort stay as they are', async () => {
    expect((await prepared(await merged(study(1), study(2)))).correction).toBe(null);
  });

  test.each([
    ['in other units', () => 4],
    ['from another platform', (gene) => (gene % 2 ? 4 : -4)],
  ])('%s are centred', async (_, shift) => {
    expect((await prepared(await merged(study(1), study(2, shift)))).correction).toMatchObject({
      method: 'centre',
      batch: 'cohort',
    });
  });

  test('that may hold different tumours are a question, whose first answer keeps the difference', async () => {
    const cohort = await merged(study(1), study(2, subtype));
    const { question } = await prepared(cohort).catch((error) => error);
    expect(question.answers.map(({ options }) => options.batchCorrection)).toEqual(['none', 'combat', 'centre']);
    const [row] = (await prepared(cohort, question.answers[0].options)).values;
    expect(row.reduce((sum, value, sample) => sum + (sample < 12 ? -value : value), 0) / 12).toBeGreaterThan(2);
  });

  test('ask on the command line by naming flags, which settle it', () => {
    const samples = range(0, 12);
    const write = (name, rows) => cli.write(name, rows.map((row) => row.join('\t')).join('\n'));
    const matrix = (name, next, shift) =>
      write(name, [
        ['gene', ...samples],
        ...range(0, 60, 'gene').map((gene, row) => [gene, ...samples.map(() => (8 + shift(row) + next()).toFixed(2))]),
      ]);
    const table = (name, age) => [
      '--clinical',
      write(name, [['sample', 'age'], ...samples.map((sample) => [sample, age])]),
    ];
    const args = [
      'inspect',
      matrix('a.tsv', noise(7919), () => 0),
      matrix('b.tsv', noise(104_729), subtype),
      ...table('x.tsv', 30),
      ...table('y.tsv', 70),
      '--prepared',
    ];
    expect(cli.fail(...args)).toContain('--table-cohorts b.tsv,a.tsv');
    args.push('--table-cohorts', 'b.tsv,a.tsv');
    expect(cli.fail(...args)).toContain('--batch-correction none');
    expect(cli.run(...args, '--batch-correction', 'none').clinical.age).toEqual([
      ...samples.map(() => 70),
      ...samples.map(() => 30),
    ]);
  });

  describe('with the same sample names', () => {
    const ages = (age, count) => tableFrom(engine, { age: Array(count).fill(age) });
    async function joinedAges(sizes, tableNames, options) {
      const cohort = await merged(...sizes.map((size, index) => study(index + 1, undefined, range(0, size))));
      const tables = [await ages(70, sizes[1]), await ages(30, sizes[0])];
      const joined = await engine.run('join', { cohort, tables, tableNames }, options);
      return (await engine.run('inspect', { cohort: joined.cohort })).clinical.age;
    }

    test('get their own tables by the samples or the files that these name', async () => {
      expect(await joinedAges([2, 3], ['x.tsv', 'y.tsv'])).toEqual([30, 30, 70, 70, 70]);
      expect(await joinedAges([2, 2], ['south_clinical.tsv', 'north_clinical.tsv'])).toEqual([30, 30, 70, 70]);
    });

    test('are otherwise a question', async () => {
      const { question } = await joinedAges([2, 2], ['x.tsv', 'y.tsv']).catch((error) => error);
      expect(question.answers[1].label).toBe('x.tsv describes south.tsv and y.tsv describes north.tsv');
      expect(await joinedAges([2, 2], ['x.tsv', 'y.tsv'], question.answers[1].options)).toEqual([30, 30, 70, 70]);
    });
  });
});
