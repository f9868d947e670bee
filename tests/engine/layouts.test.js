// Matrices as tools write them: with other things in them, one file for each sample, or in an archive.
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadData } from '../../web/engine/load-data.ts';
import { openFile } from '../../web/engine/node.ts';
import { realData, realDataTest, useEngine } from './support/engine.js';
import { countOf, folderOf, lines, symbols, tarGzOf, workbookOf, zipOf } from './support/files.js';

const engine = await useEngine({ threads: 1 });
const fileOf = (content, name = 'data.txt') => (content instanceof File ? content : new File([content], name));
const read = (content, options, name) => engine.read(fileOf(content, name), options);
const questionOf = (reading) =>
  reading.then(
    () => undefined,
    (error) => error.question ?? Promise.reject(error),
  );

async function shown({ cohort }) {
  const { values, ...rest } = await engine.run('inspect', { cohort }, { values: true });
  return { ...rest, values: [...values.values] };
}
/** With genes named as the analyses get them, and the numbers as they are. */
const loaded = async (content, sources = {}) =>
  shown(await loadData(engine, { expression: fileOf(content), ...sources }, { preparation: { log: false } }));

const samples = ['S1', 'S2', 'S3', 'S4'];
const counts = (gene) => samples.map((_, sample) => countOf(gene, sample));
const truth = { genes: symbols, samples, values: symbols.flatMap((_, gene) => counts(gene)) };
const id = (gene, stem = 'ENSG') => `${stem}9${String(gene).padStart(10, '0')}`;
const table = (header, row, separator) => lines([header, ...symbols.map(row)], separator);
const perSample = (path, write) =>
  Object.fromEntries(samples.map((name, sample) => [path(name), write((gene) => countOf(gene, sample), name)]));
const plain = table(['gene', ...samples], (symbol, gene) => [symbol, ...counts(gene)]);
const interleaved = (gene, write) => counts(gene).flatMap(write);
const gdcFile = (count) =>
  `# gene-model: GENCODE v36\n${table('gene_id gene_name gene_type unstranded stranded_first stranded_second tpm_unstranded'.split(' '), (symbol, gene) => [`${id(gene)}.3`, symbol, 'protein_coding', count(gene), 1, 2, 0.5])}`;

describe('the same counts, as tools write them', () => {
  const layouts = {
    StringTie: folderOf(
      perSample(
        (name) => `${name}.stringtie.abund.txt`,
        (count, name) => {
          const rows = symbols.map((symbol, gene) => [
            id(gene),
            symbol,
            1 + (gene % 9),
            '+',
            100 * gene,
            100 * gene + 90,
            3.5,
            count(gene) / 3,
            count(gene),
          ]);
          return lines([
            ['Gene ID', 'Gene Name', 'Reference', 'Strand', 'Start', 'End', 'Coverage', 'FPKM', 'TPM'],
            ...(name === 'S3' ? rows.toReversed() : rows),
          ]);
        },
      ),
    ),
    Cufflinks: folderOf(
      perSample(
        (name) => `${name}/genes.fpkm_tracking`,
        (count) =>
          table(
            'tracking_id class_code nearest_ref_id gene_id gene_short_name tss_id locus length coverage FPKM FPKM_conf_lo FPKM_conf_hi FPKM_status'.split(
              ' ',
            ),
            (symbol, gene) => [
              symbol,
              '-',
              '-',
              symbol,
              symbol,
              '-',
              `10:${gene}-95178`,
              '-',
              '-',
              count(gene),
              0.2,
              9.7,
              'OK',
            ],
          ),
      ),
    ),
    Cuffdiff: table(
      [
        ...'tracking_id class_code nearest_ref_id gene_id gene_short_name tss_id locus length coverage'.split(' '),
        ...samples.flatMap((name) => ['FPKM', 'conf_lo', 'conf_hi', 'status'].map((word) => `${name}_${word}`)),
      ],
      (symbol, gene) => [
        `XLOC_00${gene}`,
        '-',
        '-',
        `XLOC_00${gene}`,
        symbol,
        'TSS1',
        `chr1:${gene}-99`,
        '-',
        '-',
        ...interleaved(gene, (count) => [count, count / 2, 2 * count, 'OK']),
      ],
    ),
    "NanoString's RCC": folderOf(
      perSample(
        (name) => `${name}.RCC`,
        (count, name) =>
          `<Header>\nFileVersion,1.7\n</Header>\n\n<Sample_Attributes>\nID,${name}\nOwner,\n</Sample_Attributes>\n\n<Code_Summary>\n${table(['CodeClass', 'Name', 'Accession', 'Count'], (symbol, gene) => [gene < 27 ? 'Endogenous' : 'Housekeeping', symbol, `NM_00${1000 + gene}.1`, count(gene)], ',')}Positive,POS_A(128),ERCC_00117.1,30000\nNegative,NEG_A(0),ERCC_00096.1,6\n</Code_Summary>\n\n<Messages>\n</Messages>\n`,
      ),
    ),
    "GEO's data sets": `^DATASET = GDS1\n!dataset_title = A test, of sorts\n#ID_REF = Platform reference identifier\n#IDENTIFIER = identifier\n!dataset_table_begin\n${table(['ID_REF', 'IDENTIFIER', ...samples], (symbol, gene) => [`ILMN_13432${gene}`, symbol, ...counts(gene)])}!dataset_table_end\n`,
    COSMIC: lines([
      ['SAMPLE_ID', 'SAMPLE_NAME', 'GENE_NAME', 'REGULATION', 'Z_SCORE', 'ID_STUDY'],
      ...samples.flatMap((name, sample) =>
        symbols.map((symbol, gene) => [
          1337808 + sample,
          name,
          symbol,
          gene % 7 ? 'normal' : 'over',
          countOf(gene, sample),
          329,
        ]),
      ),
    ]),
    HOMER: table(
      [
        'Transcript/RepeatID (cmd=analyzeRepeats.pl rna hg38 -count exons)',
        'chr',
        'start',
        'end',
        'strand',
        'Length',
        'Copies',
        'Annotation/Divergence',
        ...samples,
      ],
      (symbol, gene) => [
        `NM_00${1000 + gene}`,
        'chr5',
        1000 * gene,
        1000 * gene + 900,
        '+',
        900 + gene,
        1,
        `${symbol}|ALIAS|-|5q31.1|protein-coding`,
        ...counts(gene),
      ],
    ),
    STAR: folderOf(
      perSample(
        (name) => `${name}_ReadsPerGene.out.tab`,
        (count) => table(['N_unmapped', 9, 9, 9], (symbol, gene) => [symbol, count(gene), 0, 1]),
      ),
    ),
    "RSEM's genes and isoforms": zipOf({
      ...perSample(
        (name) => `out/${name}.genes.results`,
        (count) =>
          table(
            ['gene_id', 'transcript_id(s)', 'length', 'effective_length', 'expected_count', 'TPM', 'FPKM'],
            (symbol, gene) => [symbol, id(gene, 'ENST'), 900.5, 700.25, count(gene).toFixed(2), 1.5, 2.5],
          ),
      ),
      ...perSample(
        (name) => `out/${name}.isoforms.results`,
        () =>
          table(
            ['transcript_id', 'gene_id', 'length', 'effective_length', 'expected_count', 'TPM', 'FPKM', 'IsoPct'],
            (symbol, gene) => [id(gene, 'ENST'), symbol, 900, 700.25, 1, 1.5, 2.5, 50],
          ),
      ),
    }),
    'featureCounts, gzipped, with summaries': folderOf({
      ...perSample(
        (name) => `${name}.featureCounts.txt.gz`,
        (count, name) =>
          gzipSync(
            `# Program:featureCounts v2\n${table(['Geneid', 'Chr', 'Start', 'End', 'Strand', 'Length', `bam/${name}.bam`], (symbol, gene) => [symbol, '1;1', '5;9', '7;12', '+;+', 900, count(gene)])}`,
          ),
      ),
      ...perSample(
        (name) => `${name}.featureCounts.txt.summary`,
        (_, name) => `Status\tbam/${name}.bam\nAssigned\t900\nUnassigned_Unmapped\t0\n`,
      ),
    }),
    GenomeStudio: table(['ID_REF', ...samples.flatMap((name) => [name, 'Detection Pval'])], (symbol, gene) => [
      symbol,
      ...interleaved(gene, (count) => [count, 1 / count]),
    ]),
    MaxQuant: table(
      [
        'Protein IDs',
        'Gene names',
        'Peptides',
        'Mol. weight [kDa]',
        'Score',
        'Intensity',
        ...samples.map((name) => `Intensity ${name}`),
        ...samples.map((name) => `LFQ intensity ${name}`),
      ],
      (symbol, gene) => [
        `P0${1000 + gene};Q1`,
        symbol,
        4,
        50.5 + gene,
        323.31,
        9e6,
        ...counts(gene).map((count) => 3 * count),
        ...counts(gene),
      ],
    ),
    "limma's table beside the samples": table(
      ['', 'logFC', 'AveExpr', 't', 'P.Value', 'adj.P.Val', 'B', ...samples],
      (symbol, gene) => [symbol, -1.5, 6.5, gene - 9.5, 0.01, 0.2, 1.5, ...counts(gene)],
    ),
    'BED coordinates first': table(['#chr', 'start', 'end', 'gene_id', ...samples], (symbol, gene) => [
      'chr1',
      100 * gene,
      100 * gene + 1,
      symbol,
      ...counts(gene),
    ]),
    'merged cells over two measures': lines([
      ['', ...samples.flatMap((name) => [name, ''])],
      ['Gene', ...samples.flatMap(() => ['FPKM', 'Count'])],
      ...symbols.map((symbol, gene) => [symbol, ...interleaved(gene, (count) => [count / 7, count])]),
    ]),
    'spike-ins, a row of labels at the foot, and a footnote': `${plain}ERCC-00002\t5\t6\t7\t8\narm\ta\tb\ta\tb\nCounts are from the second run\n`,
    'tidy, with clinical columns': lines(
      [
        ['patient', 'age', 'arm', 'name', 'value'],
        ...symbols.flatMap((symbol, gene) =>
          samples.map((name, sample) => [name, 50 + sample, 'ab'[sample % 2], symbol, countOf(gene, sample)]),
        ),
      ],
      ',',
    ),
    'UTF-16, big end first': Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16(),
    'gzip in several members': Buffer.concat([gzipSync(plain.slice(0, 200)), gzipSync(plain.slice(200)), gzipSync('')]),
    'one file in a zip': zipOf({ 'm.tsv': plain, '__MACOSX/._m.tsv': '\0\0' }),
  };
  test.each(Object.keys(layouts))('%s', async (name) => {
    expect(await loaded(layouts[name])).toMatchObject(truth);
  });

  test('another measure can be chosen', async () => {
    expect((await shown(await read(layouts.MaxQuant, { measure: 'intensity' }))).values[0]).toBe(3 * countOf(0, 0));
    await expect(read(layouts.MaxQuant, { measure: 'TPM' })).rejects.toThrow('It has Intensity and LFQ intensity');
  });

  test('samples whose names end like measures are all kept', async () => {
    const names = ['P1_SD', 'P2_PR', 'P3_norm', 'P3_tum'];
    expect((await shown(await read(plain.replace(samples.join('\t'), names.join('\t'))))).samples).toEqual(names);
  });

  test('two kinds of number for each sample are a question', async () => {
    const text = table(['gene', ...samples.flatMap((name) => [`${name}_a`, `${name}_b`])], (symbol, gene) => [
      symbol,
      ...interleaved(gene, (count) => [count, 1 / count]),
    ]);
    const { answers } = await questionOf(read(text));
    expect(await shown(await read(text, answers[0].options))).toMatchObject(truth);
  });

  test('transcripts are summed, given a map', async () => {
    const quant = (count) =>
      lines([
        ['Name', 'Length', 'EffectiveLength', 'TPM', 'NumReads'],
        ...symbols.flatMap((_, gene) => [
          [`${id(2 * gene, 'ENST')}.1`, 900, 700.5, 0.5, count(gene) - 2.5],
          [`${id(2 * gene + 1, 'ENST')}.4`, 900, 700.5, 0.5, 2.5],
        ]),
      ]);
    const salmon = folderOf({
      ...perSample((name) => `${name}/quant.sf`, quant),
      ...perSample(
        (name) => `${name}/cmd_info.json`,
        () => '{"a": 1}',
      ),
    });
    const map = lines(
      symbols.flatMap((symbol, gene) => [0, 1].map((copy) => [id(2 * gene + copy, 'ENST'), symbol])),
      ',',
    );
    expect(await loaded(salmon, { probeMap: fileOf(map) })).toMatchObject({ ...truth, scale: 'counts' });
  });
});

describe('archives', () => {
  test("the GDC's download is named by its sample sheet", async () => {
    const path = (name) => `0a1b-${name}/9f-${name}.rna_seq.augmented_star_gene_counts.tsv`;
    const sheet = lines([
      ['File ID', 'File Name', 'Data Category', 'Data Type', 'Project ID', 'Case ID', 'Sample ID', 'Sample Type'],
      ...samples
        .toReversed()
        .map((name) => [...path(name).split('/'), 'T', 'G', 'X', `case ${name}`, name, 'Primary Tumor']),
    ]);
    const download = await tarGzOf({
      'MANIFEST.txt': 'id\tfilename\tmd5\tsize\tstate\na\tb\tc\t4\tvalidated\n',
      ...perSample(path, gdcFile),
    });
    const result = await shown(await read(folderOf({ 'gdc_download.tar.gz': download, 'sheet.tsv': sheet })));
    expect(result).toMatchObject({
      ...truth,
      scale: 'counts',
      clinical: { 'Case ID': samples.map((name) => `case ${name}`) },
    });
  });

  const study = {
    'brca/LICENSE': 'The data are available under the terms of the licence that is named here.\n',
    'brca/data_clinical_patient.txt': `#Patient\tAge\n#1\t1\nPATIENT_ID\tAGE\n${lines(samples.map((name, index) => [`P${name}`, 50 + index]))}`,
    'brca/data_clinical_sample.txt': `PATIENT_ID\tSAMPLE_ID\n${lines(samples.map((name) => [`P${name}`, name]))}`,
    'brca/data_cna.txt': table(['Hugo_Symbol', ...samples], (symbol) => [symbol, -1, 0, 2, -1]),
    'brca/data_mrna_seq_v2_rsem_zscores_ref_all_samples.txt': table(['Hugo_Symbol', ...samples], (symbol) => [
      symbol,
      -1.5,
      0.5,
      2,
      -1,
    ]),
    'brca/data_mrna_seq_v2_rsem.txt': plain,
    'brca/data_mutations.txt':
      'Hugo_Symbol\tStart_Position\tTumor_Sample_Barcode\tt_alt_count\nTP53\t7\tS1\t9\nTP53\t8\tS2\t9\n',
    'brca/meta_study.txt': 'type_of_cancer: brca\nname: A study\n',
  };

  test('a cBioPortal study gives its expression and its clinical data', async () => {
    for (const archive of [zipOf(study), await tarGzOf(study), folderOf(study)]) {
      expect(await shown(await read(archive))).toMatchObject({ ...truth, clinical: { AGE: [50, 51, 52, 53] } });
      expect(await read(archive, { as: 'table' })).toMatchObject({ kind: 'table', rows: 4 });
    }
    const member = 'data_mrna_seq_v2_rsem_zscores_ref_all_samples.txt';
    expect((await shown(await read(zipOf(study), { member }))).values[0]).toBe(-1.5);
  });

  test('two matrices that are as likely are a question', async () => {
    const archive = zipOf({ ...study, 'brca/data_mrna_agilent.txt': plain.replace('S1', 'T1') });
    const { answers } = await questionOf(read(archive));
    expect(answers.slice(0, 2).map(({ label }) => label)).toEqual([
      'brca/data_mrna_seq_v2_rsem.txt',
      'brca/data_mrna_agilent.txt',
    ]);
    expect((await shown(await read(archive, answers[1].options))).samples[0]).toBe('T1');
  });

  test('a sample whose file is an error page, or is cut short, is named', async () => {
    const files = perSample((name) => `${name}.tsv`, gdcFile);
    const { columns, notes } = await read(
      folderOf({ ...files, 'S2.tsv': '<html>Gateway timeout</html>', 'S4.tsv': files['S4.tsv'].split(id(20))[0] }),
    );
    expect(columns).toBe(3);
    expect(notes.join(' ')).toMatch(/missing in S4.*Left out S2.tsv: this is not data/);
  });

  test('a tar that is cut short is refused', async () => {
    await expect(read(new File([folderOf(study).slice(0, 3700)], 's.tar'))).rejects.toThrow('truncated or damaged');
  });

  test.each([
    ['m.RData', gzipSync('RDX3\nX\n\0\0\0\x03'), 'load("m.RData")'],
    ['m.h5ad', Buffer.from('\x89HDF\r\n\x1a\n\0\0', 'latin1'), 'anndata.read_h5ad("m.h5ad")'],
    ['m.parquet', 'PAR1\x15\x04\0', 'pandas.read_parquet("m.parquet")'],
  ])('%s is named, with the line that exports it', async (name, bytes, line) => {
    await expect(read(bytes, {}, name)).rejects.toThrow(line);
  });
});

describe('workbooks', () => {
  const rows = [['gene', ...samples], ...symbols.map((symbol, gene) => [symbol, ...counts(gene)])];

  test('one sheet gives the matrix, and another its clinical data', async () => {
    const book = workbookOf({
      Patients: [['sample', 'arm'], ...samples.map((name) => [name, { attributes: 't="s"', xml: '<v>0</v>' }])],
      Counts: rows,
    });
    expect(await shown(await read(book))).toMatchObject({ ...truth, clinical: { arm: Array(4).fill('A & B') } });
    expect(await read(book, { as: 'table' })).toMatchObject({ rows: 4, used: { sheet: 'Patients' } });
  });

  test('a formula gives its value, and is reported if it has none', async () => {
    const withCell = (xml) =>
      workbookOf({ A: [...rows, [{ attributes: 's="1"', xml: '<v>44445</v>' }, 1, 2, 3, { xml }]] });
    const { genes, values } = await shown(await read(withCell('<f>B2*2</f><v>16</v>')));
    expect([genes.at(-1), values.at(-1)]).toEqual(['SEPT6', 16]);
    await expect(read(withCell('<f>B2*2</f><v></v>'))).rejects.toThrow('cell E32 of the sheet "A" has no value');
  });
});

test('Windows-1252 is read, however late its first accent comes', async () => {
  const text = `sample\tsite\n${lines(Array.from({ length: 2000 }, (_, row) => [`S${row}`, 'Lyon']))}last\tOrl\xE9ans \x96 Nord\n`;
  const { table } = await read(Buffer.from(text, 'latin1'));
  expect((await engine.run('columns', { table })).columns[0].levels).toEqual(['Lyon', 'Orléans – Nord']);
});

test.each([
  '404: Not Found',
  'Access denied',
  '{"error": "no such file"}',
  'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n',
  '# Data\n\nThis folder has the counts of the study, as they were sent to us.\nPlease cite the paper, and write if a file is missing.\n',
  'Dear Jo,\nthe samples from the second batch are late, sorry.\nBest wishes',
])('%j is not data', async (text) => {
  await expect(read(text)).rejects.toThrow('this is not data');
  await expect(read(text, { as: 'gene-sets' })).rejects.toThrow('this is not data');
});

test.each([
  ['one line of many cells', () => gzipSync(Buffer.alloc(3e7, '1,'), { level: 6 })],
  ['the same, unpacked', () => Buffer.alloc(4e6, '1,')],
  ['millions of blank lines', () => Buffer.alloc(3e6, '\n')],
  ['the same, after some genes', () => plain + plain.slice(17).repeat(20) + '\n'.repeat(3e6)],
  ['millions of empty rows', () => Buffer.alloc(3e6, '\t\n')],
])('%s is refused', async (_, make) => {
  await expect(read(make())).rejects.toThrow(/next to no data|cells at most|hardly any data/);
});

describe('the names of genes', () => {
  const numbered = (ids) => lines([['ID_REF', ...samples], ...ids.map((each, gene) => [each, ...counts(gene)])]);

  test('Entrez and Ensembl ids are shown as symbols, unless they are to be kept', async () => {
    for (const ids of [
      [2099, 2064, 7157],
      ['ENSG00000091831.15', 'ENSG00000141736.1', 'ENSG00000141510.17'],
    ]) {
      expect((await loaded(numbered(ids))).genes).toEqual(['ESR1', 'ERBB2', 'TP53']);
      const kept = await loadData(engine, { expression: fileOf(numbered(ids)) }, { preparation: { keepIds: true } });
      expect((await shown(kept)).genes).toEqual(ids.map(String));
    }
  });

  test("an array's feature numbers are not taken for Entrez ids", async () => {
    const features = Array.from({ length: 3000 }, (_, index) => index + 12).filter((number) => number % 7 > 0);
    expect((await loaded(numbered(features))).genes).toEqual(features.map(String));
    await expect(loaded(numbered(features), { geneList: fileOf('ESR1\nERBB2\nGATA3') })).rejects.toThrow(
      'No gene is left',
    );
  });

  test.each([
    ['methylprednisolone_trial.tsv', 'expression'],
    ['methylation_study_counts.tsv', 'expression'],
    ['signature_validation.tsv', 'expression'],
  ])('%s is %s, whatever its name', async (name, role) => {
    expect((await read(plain, {}, name)).role).toBe(role);
  });
});

describe('the scale', () => {
  const matrix = (value) =>
    lines([
      ['gene', ...Array.from({ length: 12 }, (_, sample) => `S${sample}`)],
      ...Array.from({ length: 200 }, (_, gene) => [
        `G${gene}`,
        ...Array.from({ length: 12 }, (_, sample) =>
          value(gene / 200, Math.sin(gene * gene + 7 * sample * sample)).toFixed(4),
        ),
      ]),
    ]);

  test('log2 intensities near 25 are not logged again', async () => {
    expect((await read(matrix((level, noise) => 19 + 14 * level + noise))).used.scale).toBe('log');
  });

  test('small linear values with zeros are linear', async () => {
    expect((await read(matrix((level, noise) => (level < 0.2 ? 0 : 2 ** (8 * level - 5 + noise))))).used.scale).toBe(
      'linear',
    );
  });

  test('narrow logarithms are a question, unless they are used as written', async () => {
    const text = matrix((level, noise) => (4 + 10 * level + noise) / Math.log2(10));
    const { answers } = await questionOf(read(text));
    expect(answers.map(({ options }) => options.scale)).toEqual(['log10', 'ln', 'log']);
    expect((await shown(await read(text, answers[0].options))).values[0]).toBeCloseTo(4, 3);
    expect((await shown(await read(text, { asWritten: true }))).values[0]).toBeCloseTo(1.2041, 4);
  });

  realDataTest("van de Vijver's ratios are log10", async () => {
    expect((await engine.read(await openFile(realData('nki150/expression.tsv')))).used.scale).toBe('log10');
  });

  realDataTest("Tuch's numbers of exons are not a sample", async () => {
    expect((await engine.read(await openFile(realData('oral_pairs/TableS1.txt')))).columns).toBe(6);
  });
});

test('planted columns and rows are set aside or asked about, and no sample or gene is', async () => {
  const noise = (a, b) => (Math.abs(Math.sin(a * 12.9898 + b * 78.233)) * 43758.5453) % 1;
  const word = fc.stringMatching(/^[a-z]{4,6}q$/);
  const ofGenes = [(u) => u, (u) => 6 * u - 3, (u) => Math.round(1e6 + 9e7 * u), (u) => Math.round(300 + 9000 * u * u)];
  const ofSamples = [(_, j) => j % 2, (_, j) => 1 + (j % 3), (u) => Math.round(30 + 50 * u), (u) => 0.05 + 0.9 * u];
  const planted = (kinds) =>
    fc.uniqueArray(fc.record({ name: word, make: fc.constantFrom(...kinds), first: fc.boolean() }), {
      maxLength: 3,
      selector: ({ name }) => name,
    });
  const scales = [(count) => count, (count) => count / 7.3, (count) => Math.log2(count + 0.5)];
  let asked = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...scales),
    fc.integer({ min: 6, max: 20 }),
    fc.boolean(),
    planted(ofGenes),
    planted(ofSamples),
    fc.boolean(),
    fc.nat(99),
    async (scale, width, plantsColumns, columns, fields, transposed, seed) => {
      const names = Array.from({ length: width }, (_, sample) => `T${sample + 1}`);
      const around = (items, extras, write) => [
        ...extras.filter(({ first }) => first).map(write),
        ...items,
        ...extras.filter(({ first }) => !first).map(write),
      ];
      const extra = plantsColumns ? columns : [];
      const genes = symbols.map((symbol, gene) => [
        symbol,
        ...around(
          names.map((_, sample) => scale(countOf(gene, sample + seed))),
          extra,
          ({ make }, index) => make(noise(gene + 1, seed + index)),
        ),
      ]);
      const rows = [
        ['', ...around(names, extra, ({ name }) => name)],
        ...around(genes, plantsColumns ? [] : fields, ({ name, make }) => [
          name,
          ...names.map((_, sample) => make(noise(seed, sample + 1), sample)),
        ]),
      ];
      const text = lines(
        transposed && !plantsColumns ? rows[0].map((_, column) => rows.map((row) => row[column])) : rows,
      );
      const question = await questionOf(read(text));
      asked += Boolean(question);
      expect(await shown(await read(text, question?.answers[0].options))).toMatchObject({
        genes: symbols,
        samples: names,
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(asked).toBeLessThan(100);
});
