import { expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { range } from './support/tables.js';

const engine = await useEngine();
const samples = range(1, 6, 'TCGA-AA-000').map((patient) => `${patient}-01`);
const { cohort: bare } = await engine.run('makeCohort', {
  genes: ['A', 'B'],
  samples,
  values: [
    [1, 2, 3, 4, 5],
    [5, 3, 4, 1, 2],
  ],
});
const aliquot = (patient) => `TCGA-AA-000${patient}-01A-11D-A000-09`;
const read = (name, rows, options) =>
  engine.read(new File([rows.map((row) => `${row.join('\t')}\n`).join('')], name), options);

/** Each column, for the cohort's five samples. */
async function joined({ table }) {
  const { cohort } = await engine.run('join', { cohort: bare, tables: [table] });
  return (await engine.run('inspect', { cohort })).clinical;
}

const header = ['Hugo_Symbol', 'Entrez_Gene_Id', 'Start_Position', 'Variant_Classification', 'Tumor_Sample_Barcode'];
const variant = (gene, kind, sample) => [gene, 0, 7577120, kind, sample];

test('a MAF gives mutated, wild type and, for samples that were not sequenced, nothing', async () => {
  const contents = await read('tumours.maf', [
    ['#version 2.4'],
    header,
    variant('TP53', 'Missense_Mutation', aliquot(1)),
    variant('TP53', 'Nonsense_Mutation', aliquot(1)),
    variant('TP53', 'Silent', aliquot(2)),
    variant('KRAS', 'Missense_Mutation', aliquot(4)),
    variant('KRAS', "3'UTR", aliquot(1)),
  ]);
  expect(contents).toMatchObject({ role: 'clinical', format: 'alterations' });
  expect(await joined(contents)).toEqual({
    'TP53 mutated': ['yes', 'no', null, 'no', null],
    'KRAS mutated': ['no', 'no', null, 'yes', null],
    'Mutation count': [2, 0, null, 1, null],
  });
});

test("cBioPortal's list of sequenced samples makes those without a variant wild type", async () => {
  const listed = [`#sequenced_samples: ${samples.slice(0, 3).join(' ')}`];
  const rows = ['TP53', 'TP53', 'PTEN'].map((gene) => variant(gene, 'Splice_Site', samples[1]));
  expect((await joined(await read('data_mutations.txt', [listed, header, ...rows])))['TP53 mutated']).toEqual([
    'no',
    'yes',
    'no',
    null,
    null,
  ]);
});

test('an exome keeps cancer genes, frequent ones and those asked for', async () => {
  const once = [...range(0, 200, 'GENE'), 'NRAS'].map((gene) => variant(gene, 'Missense_Mutation', aliquot(1)));
  const often = [1, 2, 3].map((patient) => variant('TTN', 'Missense_Mutation', aliquot(patient)));
  const columns = await joined(await read('exome.maf', [header, ...once, ...often], { alterationGenes: ['gene7'] }));
  expect(Object.keys(columns).sort()).toEqual(['GENE7 mutated', 'Mutation count', 'NRAS mutated', 'TTN mutated']);
});

test('copy-number calls become columns, but expression cut into three states stays a matrix', async () => {
  const heading = ['Hugo_Symbol', ...samples.slice(0, 4)];
  const states = [
    ['ERBB2', 1, 0, -1, 0],
    ['MYC', 1, 1, 0, 'NA'],
    ['PTEN', -1, 0, 0, -1],
  ];
  expect(await joined(await read('data_cna.txt', [heading, ...states]))).toMatchObject({
    'MYC copy number': [1, 1, 0, null, null],
  });
  expect((await read('calls.txt', [heading, ...states, ['CCND1', 2, 0, 0, 0]])).format).toBe('alterations');
  expect((await read('states.txt', [heading, ...states], { scale: 'log' })).kind).toBe('matrix');
});
