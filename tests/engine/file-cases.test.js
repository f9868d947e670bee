// The files of tests/cases, through the command line.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadData } from '../../web/engine/load-data.ts';
import { openFile } from '../../web/engine/node.ts';
import { useCli } from './support/cli.js';
import { useEngine } from './support/engine.js';
import { symbols } from './support/files.js';

const engine = await useEngine({ threads: 1 });
const cli = useCli();
const at = (path) => resolve('tests/cases', path);
const read = async (path, options) => engine.read(await openFile(at(path)), options);
const inspect = (...args) => cli.run('inspect', ...args, '--threads', 1);
const three = ['S1', 'S2', 'S3'];

test.each([
  ['gdc-star-per-sample', 30, 3, 'counts'],
  ['salmon-quant', 30, 3, 'counts'],
  ['kallisto-abundance', 30, 3, 'counts'],
  ['one-count-file-per-sample', 30, 3, 'counts'],
  ['deseq2-columns/m.csv', 30, 6, 'linear'],
  ['firehose-raw-counts/m.txt', 31, 6, 'counts'],
  ['clinical-columns-as-genes/m.csv', 30, 24, 'log'],
  ['nanostring-code-class/m.csv', 30, 6, 'counts'],
  ['depmap-names/m.csv', 30, 6, 'log'],
  ['long-format/m.tsv', 30, 6, 'linear'],
  ['wide-csv-with-spaces/m.csv', 40, 400, 'log'],
  ['utf16/m.txt', 30, 6, 'log'],
  ['archives-and-r-files/study.zip', 30, 6, 'log'],
  ['archives-and-r-files/study.tar.gz', 30, 6, 'log'],
  ['hidden-sheet/m.xlsx', 4, 3, 'log'],
  ['stray-cell/stray-cell.xlsx', 3, 3, 'log'],
  ['stray-cell/note-in-last-row.xlsx', 5, 300, 'log'],
])('%s has %i genes and %i samples', async (path, rows, columns, scale) => {
  expect(await read(path)).toMatchObject({ role: 'expression', rows, columns, used: { scale } });
});

test('one file for each sample, as operands, is one matrix, whose recipe names no sample', () => {
  const files = three.map((name) => at(`one-count-file-per-sample/${name}.counts`));
  const { genes, samples, values } = inspect(...files, '--values', '--out', 'counts');
  expect([genes.length, samples, values[0][0], values[1][0]]).toEqual([30, three, 12, 587]);
  expect(readFileSync(join(cli.folder, 'counts/recipe.json'), 'utf8')).not.toContain('S1');
  expect(cli.run('run', 'counts/recipe.json', ...files, '--threads', 1).steps.inspect).toMatchObject({
    genes,
    samples,
  });
  expect(inspect(...three.map((name) => at(`salmon-quant/${name}/quant.sf`))).samples).toEqual(three);
  expect(inspect(...three.map((name) => at(`kallisto-abundance/${name}`))).samples).toEqual(three);
});

test('a folder brings its clinical table, and a sample sheet may be given as one', () => {
  expect(inspect(at('one-count-file-per-sample'))).toMatchObject({
    samples: three,
    clinical: { arm: ['A', 'B', 'A'] },
  });
  const rows = three.map((name) => `x\t${name}.rna_seq.augmented_star_gene_counts.tsv\tcase-${name}\tsample-${name}\n`);
  writeFileSync(join(cli.folder, 'sheet.tsv'), `File ID\tFile Name\tCase ID\tSample ID\n${rows.join('')}`);
  expect(inspect(at('gdc-star-per-sample'), '--clinical', 'sheet.tsv').samples).toEqual(
    three.map((name) => `sample-${name}`),
  );
});

test('clinical columns among the genes become clinical data', async () => {
  const { genes, clinical } = await engine.run('inspect', {
    cohort: (await read('clinical-columns-as-genes/m.csv')).cohort,
  });
  expect([genes, Object.keys(clinical).toSorted(), clinical.diam[0]]).toEqual([
    symbols,
    ['age', 'chemo', 'diam', 'grade', 'posnodes'],
    44,
  ]);
});

test.each([
  ...['brainarray', 'ens_sym', 'lift37', 'symens'].map((name) => [`gene-id-forms/${name}.tsv`, symbols]),
  ['depmap-names/m.csv', symbols],
  ['mouse-ensembl-with-symbols/m.tsv', symbols.map((symbol) => symbol[0] + symbol.slice(1).toLowerCase())],
])('the genes of %s match the sets, and are shown as symbols', async (path, names) => {
  const { cohort } = await loadData(
    engine,
    {
      expression: await openFile(at(path)),
      geneList: await openFile(at('gene-id-forms/sets.gmt')),
    },
    { preparation: { log: false } },
  );
  expect((await engine.run('inspect', { cohort })).genes).toEqual(names.slice(0, 20));
});

test.each([
  ['GPL570.annot', '200001_at'],
  ['GPL6244.txt', '7896737'],
  ['xena.probemap', 'ENSG00000000001.5'],
])('%s is a probe map', async (name, probe) => {
  expect(await read(`platform-tables/${name}`)).toMatchObject({ role: 'probeMap', rows: 40 });
  const expression = new File([`probe\tA\tB\n${probe}\t1.5\t2\n`], 'm.tsv');
  const { cohort } = await loadData(engine, { expression, probeMap: await openFile(at(`platform-tables/${name}`)) });
  expect((await engine.run('inspect', { cohort })).genes).toEqual(['CTLA4']);
});

test("Illumina's manifest is read between its heading and its controls", async () => {
  const { role, preview } = await read('platform-tables/HM450_manifest.csv');
  expect([role, preview[1]]).toEqual(['manifest', ['cg00000000', 'ESR1', 'TSS1500']]);
});

test('a wide table is split at its commas', async () => {
  expect(await read('wide-csv-with-spaces/c.csv', { as: 'table' })).toMatchObject({ used: { separator: 'comma' } });
});

test('an R object and an error page are named for what they are', async () => {
  await expect(read('archives-and-r-files/m.rds')).rejects.toThrow('write.csv(as.matrix(readRDS("m.rds"))');
  await expect(read('not-data/GSE1234_series_matrix.txt')).rejects.toThrow('this is not data');
});

test('the order of classes is a question', () => {
  const args = [at('cls-order/m.tsv'), '--clinical', at('cls-order/classes.cls')];
  expect(cli.fail('inspect', ...args)).toMatch(/--clinical-class-order appearance.*--clinical-class-order number/);
  expect(inspect(...args, '--clinical-class-order', 'appearance').clinical.class).toEqual([
    'MUT',
    'MUT',
    'MUT',
    'MUT',
    'WT',
    'WT',
  ]);
});
