// The reader, on files as their tools write them and as people save or type them.
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { realData, realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine({ threads: 2 });
const read = (text, options, name = 'data.txt') => engine.read(new File([text], name), options);

async function matrixOf({ cohort }) {
  const { genes, samples, values } = await engine.run('slice', { cohort });
  return { genes, samples, values: [...values.values] };
}

async function tableOf({ table }, samples) {
  const { cohort } = await engine.run('makeCohort', { genes: ['g'], samples, values: [samples.map(() => 0)] });
  const joined = await engine.run('join', { cohort, tables: [table] });
  return (await engine.run('inspect', { cohort: joined.cohort })).clinical;
}

describe('one matrix, written in many ways', () => {
  const clean = 'gene\tA\tB\tC\nTP53\t1.5\t-2.25\t3\nESR1\t0.5\tNA\t6.125\nERBB2\t7\t8.5\t9\n';
  const expected = {
    genes: ['TP53', 'ESR1', 'ERBB2'],
    samples: ['A', 'B', 'C'],
    values: [1.5, -2.25, 3, 0.5, Number.NaN, 6.125, 7, 8.5, 9],
  };
  const eachLine = (change) => clean.trimEnd().split('\n').map(change).join('\n');
  const forms = {
    commas: clean.replaceAll('\t', ','),
    'commas and spaces': clean.replaceAll('\t', ' , '),
    'semicolons and decimal commas': clean.replaceAll('\t', ';').replaceAll('.', ','),
    'quoted decimal commas': clean.replace(/[^\t\n]+/g, (cell) => `"${cell.replace('.', ',')}"`).replaceAll('\t', ','),
    'aligned with spaces': clean.replaceAll('\t', '   '),
    'CRLF and a byte-order mark': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    'CR alone': clean.replaceAll('\n', '\r'),
    'empty rows': `\n${clean.replaceAll('\n', '\n\n\t\t\t\n')}`,
    'empty columns on either side': eachLine((line) => `\t${line}\t\t`),
    comments: `# made on Monday\n${clean}# the end\n`,
    'a commented header': `#${clean}`,
    'titles padded by a spreadsheet': `Study 7\t\t\t\nExported:\t2020-01-01\t\t\n${clean}`,
    "a title with the table's width": `Study 7, batch 2, by Jo, final\n${clean.replaceAll('\t', ',')}`,
    "Excel's separator line": `sep=;\n${clean.replaceAll('\t', ';')}`,
    "R's short header": clean.replace('gene\t', ''),
    "R's row numbers": eachLine((line, index) => `${index || '""'}\t${line}`),
    'annotation columns': eachLine(
      (line, index) => `${line.replace('\t', index ? '\t7157\t' : '\tEntrez_Gene_Id\t')}\t${index ? 'a "b"' : 'Notes'}`,
    ),
    'a row of classes': clean.replace('\n', '\nsubtype\tLumA\tLumA\tBasal\n'),
    'gene names last': eachLine((line) => line.replace(/^(\w+)\t(.*)/, '$2\t$1')),
    'a Markdown fence': `\`\`\`tsv\n${clean}\`\`\`\n`,
    'a row of totals': `${clean}Total\t9\t6.25\t18.125\n`,
    'typeset numbers': clean.replace('-', '\u2212').replace('\t3\n', '\t+3.0E0\u00A0\n'),
    'samples in rows': 'sample\tTP53\tESR1\tERBB2\nA\t1.5\t0.5\t7\nB\t-2.25\tNA\t8.5\nC\t3\t6.125\t9\n',
    'GCT 1.2': `#1.2\n3\t3\n${eachLine((line, index) => line.replace('\t', index ? '\t12\t' : '\tDescription\t'))}`,
    'GCT 1.3': `#1.3\n3\t3\t0\t1\n${clean.replace('\n', '\nweight\t1\t2\t3\n')}`,
    gzip: gzipSync(clean),
  };
  test.each(Object.keys(forms))('%s', async (form) => {
    expect(await matrixOf(await read(forms[form]))).toEqual(expected);
  });

  test('a workbook gives its largest sheet, with dates turned back into genes', async () => {
    const cell = (value) =>
      Number.isNaN(Number(value)) ? `<c t="inlineStr"><is><t>${value}</t></is></c>` : `<c><v>${value}</v></c>`;
    const place = (xml, column, row) => xml.replace('<c', `<c r="${'ABCD'[column]}${row + 1}"`);
    const sheet = (text) =>
      `<worksheet><sheetData>${text
        .split('\n')
        .map(
          (line, row) =>
            `<row r="${row + 1}">${line
              .split('\t')
              .map((value, column) => place(cell(value), column, row))
              .join('')}</row>`,
        )
        .join('')}</sheetData></worksheet>`;
    const relation = (id) =>
      `<Relationship Id="r${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${id}.xml"/>`;
    const parts = {
      'xl/workbook.xml':
        '<workbook xmlns:r="r"><sheets><sheet name="Notes" sheetId="1" r:id="r1"/><sheet name="Data" sheetId="2" r:id="r2"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels': `<Relationships>${relation(1)}${relation(2)}</Relationships>`,
      'xl/worksheets/sheet1.xml': sheet('BRCA1\nBRCA2'),
      'xl/worksheets/sheet2.xml': sheet(clean.trimEnd().replace('ESR1', '44445')),
    };
    const workbook = zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
    expect(await matrixOf(await read(workbook))).toEqual({ ...expected, genes: ['TP53', 'SEPT6', 'ERBB2'] });
    expect(await read(workbook, { sheet: 'Notes' })).toMatchObject({ kind: 'gene-sets', columns: 2 });
    await expect(read(workbook, { sheet: 'X' })).rejects.toThrow('It has Data, Notes');
  });
});

describe('small files typed by hand', () => {
  test.each([
    ['gene,A\nTP53,1', ['TP53'], ['A'], [1]],
    [',A\nx,1\ny,2', ['x', 'y'], ['A'], [1, 2]],
    ['A\nx\t1\ny\t2', ['x', 'y'], ['A'], [1, 2]],
    [',MYC,KRAS\na,1,2\nb,3,4\nc,5,6', ['a', 'b', 'c'], ['MYC', 'KRAS'], [1, 2, 3, 4, 5, 6]],
    ['gene,1,2\nx,3,4', ['x'], ['1', '2'], [3, 4]],
    ['id 101 102\n7157 3 4\n2099 5 6', ['7157', '2099'], ['101', '102'], [3, 4, 5, 6]],
    ['ENSG01\t5\nENSG02\t7\n__no_feature\t9', ['ENSG01', 'ENSG02'], ['Sample 1'], [5, 7]],
    ['gene\tA\tB\nx\t1,234.5\t12,345,678', ['x'], ['A', 'B'], [1234.5, 12345678]],
    ['gene;A;B\nx;1.234,5;1,250', ['x'], ['A', 'B'], [1234.5, 1.25]],
  ])('%j', async (text, genes, samples, values) => {
    expect(await matrixOf(await read(text))).toEqual({ genes, samples, values });
  });

  test.each([
    ['', 'data.txt: the file is empty'],
    ['gene\tA\tB\n', 'no rows of numbers'],
    ['gene\tA\tB\nx\t1,234\t5', 'could set off decimals or thousands'],
    ['gene\tA\tB\nx\t1.5\t2.5\ny\t3,5\t4.5', 'line 3: "3,5" in column "A" is not a number'],
    ['gene\tA\tB\nx\t1\t2\t3\ny\t4\t5\t6', 'line 2: the row has 4 cells'],
    ['gene\tA\t\tC\nx\t1\t2\t3', 'column 3 has numbers but no sample name'],
    ['#1.2\n3\t1\nName\tDescription\tA\nx\t\t1', 'ends after 1 row, but its second line states 3'],
    ['#1.2\n60000\t11000\nName\tDescription\tA\nx\t\t1', 'With 11,000 columns, 27,272 rows would fit'],
    ['!Series_title\t"t"\n!series_matrix_table_begin\nID_REF\tGSM1\nx\t1', 'cut short'],
  ])('%j is refused', async (text, cause) => {
    await expect(read(text, { as: 'matrix' })).rejects.toThrow(cause);
  });

  test('every guess can be overridden', async () => {
    const text = 'x|y|z|w\nid|symbol|A|B\np1|TP53|1,234|2\n';
    const options = {
      headerRow: 2,
      idColumn: 'Symbol',
      decimalMark: 'comma',
      annotationColumns: ['id', 'B'],
      scale: 'linear',
    };
    const contents = await read(text, { as: 'matrix', separator: 'bar', ...options });
    expect(await matrixOf(contents)).toEqual({ genes: ['TP53'], samples: ['A'], values: [Math.fround(1.234)] });
    expect(contents.used).toMatchObject({ ...options, idColumn: 'symbol', orientation: 'genes-in-rows' });
  });
});

describe('tables and gene sets', () => {
  test('GEO characteristics go by their keys, not by their rows', async () => {
    const contents = await read(
      '!Sample_geo_accession\t"GSM1"\t"GSM2"\n!Sample_characteristics_ch1\t"age: 50"\t"er: pos"\n!Sample_characteristics_ch1\t"er: neg"\t""\n' +
        '!series_matrix_table_begin\n"ID_REF"\t"GSM1"\t"GSM2"\n"a_at"\t1\tnull\n!series_matrix_table_end\n',
    );
    expect(await tableOf(contents, ['GSM1', 'GSM2'])).toEqual({ age: [50, null], er: ['neg', 'pos'] });
  });

  test.each([
    ['3 2 1\n# ALL AML\nAML ALL AML', ['AML', 'ALL', 'AML']],
    ['3 2 1\n#ALL AML\n0 1 0', ['ALL', 'AML', 'ALL']],
    ['3 2 1\n# ALL AML\nb a a', ['ALL', 'AML', 'AML']],
    ['#numeric\n#class\n1.5 2 3', [1.5, 2, 3]],
  ])('CLS %j', async (text, labels) => {
    expect(await tableOf(await read(text), ['x', 'y', 'z'])).toEqual({ class: labels });
  });

  test('levels typed in another case are one level, and numbered samples join', async () => {
    const contents = await read('array,ER,allele\n11,pos,Aa\n12,Pos.,AA\n13,pos,aa', { as: 'table' });
    expect(await tableOf(contents, ['X13', 'X12'])).toEqual({
      array: [13, 12],
      ER: ['pos', 'pos'],
      allele: ['aa', 'AA'],
    });
  });

  test('genes typed several to a line are a list', async () => {
    expect(await read('TP53, esr1\nMYC')).toMatchObject({ format: 'list', rows: 1, columns: 3 });
  });

  test('a table that starts with data keeps its first column', async () => {
    const { preview, role } = await read('time,status,arm\n5,1,a\n7,0,b\n9,1,a');
    expect([role, preview[0], preview[1]]).toEqual([
      'clinical',
      ['', 'time', 'status', 'arm'],
      ['row 1', '5', '1', 'a'],
    ]);
  });

  test.each([
    [
      'sets.gmt',
      'one\t\tTP53\tESR1,1.0\tTP53\t\ntwo\tna\tMYC',
      [
        ['one', '2', 'TP53 and ESR1'],
        ['two', '1', 'MYC'],
      ],
    ],
    [
      'sets.gmx',
      'one\ttwo\nna\tna\nTP53\tMYC\nESR1\t',
      [
        ['one', '2', 'TP53 and ESR1'],
        ['two', '1', 'MYC'],
      ],
    ],
    [
      'sets.csv',
      'term,gene\none,TP53\ntwo,MYC\none,ESR1',
      [
        ['one', '2', 'TP53 and ESR1'],
        ['two', '1', 'MYC'],
      ],
    ],
    ['mine.txt', 'TP53, ESR1; MYC\n6-Sep', [['mine', '4', 'TP53, ESR1, MYC and SEPT6']]],
    ['mine.txt', 'Gene\tlogFC\nTP53\t1.5\nMYC\t2', [['mine', '2', 'TP53 and MYC']]],
  ])('%s %j', async (name, text, sets) => {
    expect((await read(text, { as: 'gene-sets' }, name)).preview.slice(1)).toEqual(sets);
  });
});

describe('round trips', () => {
  const letters = fc.constantFrom(...'ab "\',;\t\n<=é_');
  const names = (prefix) =>
    fc.uniqueArray(
      fc.string({ unit: letters, maxLength: 5 }).map((inner) => `${prefix}${inner}q`),
      { minLength: 1, maxLength: 6 },
    );
  const dialect = fc.record({
    separator: fc.constantFrom('\t', ',', ';'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    quoteAll: fc.boolean(),
  });
  const write = (rows, { separator, end, quoteAll }) =>
    rows
      .map(
        (row) =>
          row
            .map((cell) => (quoteAll || /["\t\n,;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
            .join(separator) + end,
      )
      .join('');
  const settings = { seed: 1, numRuns: 250 };

  test('a matrix comes back to the bit', async () => {
    const spelling = fc.oneof(
      fc.float({ noDefaultInfinity: true }).map(String),
      fc
        .tuple(fc.integer({ min: -99_999_999, max: 99_999_999 }), fc.nat(7), fc.nat(7))
        .map(([digits, shift, places]) => (digits / 10 ** shift).toFixed(places)),
    );
    const cells = fc.array(spelling, { minLength: 36, maxLength: 36 });
    const property = fc.asyncProperty(names('x'), names('y'), cells, dialect, async (genes, samples, pool, how) => {
      const rows = genes.map((gene, row) => [gene, ...samples.map((_, column) => pool[6 * row + column])]);
      const values = rows.flatMap((row) => row.slice(1).map((cell) => Math.fround(Number(cell))));
      const contents = await read(write([['gene', ...samples], ...rows], how), { as: 'matrix', decimalMark: 'point' });
      expect(await matrixOf(contents)).toEqual({ genes, samples, values });
    });
    await fc.assert(property, settings);
  });

  test('a table comes back', async () => {
    const property = fc.asyncProperty(
      names('y'),
      names('v'),
      names('w'),
      dialect,
      async (ids, headings, words, how) => {
        const columns = headings.map((heading, j) => [
          heading,
          ids.map((_, i) => (j % 2 ? i / 4 : words[(i + j) % words.length])),
        ]);
        const rows = ids.map((id, i) => [id, ...columns.map(([, values]) => String(values[i]))]);
        expect(await tableOf(await read(write([['sample', ...headings], ...rows], how), { as: 'table' }), ids)).toEqual(
          Object.fromEntries(columns),
        );
      },
    );
    await fc.assert(property, settings);
  });

  test.each([
    ['genes', 1500, 701],
    ['samples', 45, 30_001],
  ])('a file of many blocks with %s in rows, plain and gzipped', async (side, height, width) => {
    const [rowStem, columnStem] = side === 'genes' ? ['ENSG', 'GSM'] : ['GSM', 'ENSG'];
    const value = (i, j) => ((i * 7919 + j * 31) % 4001) / 8 - 200;
    const line = (name, cell) => `"${name}"\t${Array.from({ length: width }, (_, j) => cell(j)).join('\t')}\r\n`;
    const lines = [
      line('id', (j) => columnStem + j),
      ...Array.from({ length: height }, (_, i) => line(rowStem + i, (j) => value(i, j))),
    ];
    const wanted =
      side === 'genes'
        ? (at) => value(Math.floor(at / width), at % width)
        : (at) => value(at % height, Math.floor(at / height));
    for (const bytes of [lines.join(''), gzipSync(lines.join(''), { level: 1 })]) {
      const { values } = await matrixOf(await read(bytes));
      expect([values.length, values.findIndex((found, at) => found !== wanted(at))]).toEqual([height * width, -1]);
    }
    await expect(read(`${lines.join('')}last\t1\r\n`)).rejects.toThrow(`line ${height + 2}: the row has 2 cells`);
  });
});

realDataTest.each([
  ['C1OE.cls', 'cls classes 6 1'],
  ['Leukemia.cls', 'cls classes 48 1'],
  ['GSE19161_series_matrix.txt.gz', 'geo-series expression 658 61 log'],
  ['GSE99709_series_matrix.txt.gz', 'geo-series clinical 12 7'],
  ['cbioportal_brca_tcga_pub_data_clinical_sample.txt', 'cbioportal clinical 825 27'],
  ['cbioportal_data_clinical_patients.txt', 'cbioportal clinical 841 4'],
  ['cbioportal_data_clinical_samples.txt', 'cbioportal clinical 845 2'],
  ['cbioportal_data_expression_median.txt', 'cbioportal expression 6 526 log'],
  ['cbioportal_data_expression_median_Zscores.txt', 'cbioportal expression 5 526 z-score'],
  ['cbioportal_data_methylation_hm27.txt', 'cbioportal methylation 8 311 log'],
  ['enrichr.KEGG_2016.gmt', 'gmt geneSets 293 7010'],
  ['featureCounts_all_features.out', 'feature-counts expression 198 6 counts'],
  ['gct12_cmapPy_n5x10.gct', 'gct expression 10 5 log'],
  ['gct12_ribios.gct', 'gct expression 500 26 linear'],
  ['gct13_modzs_n25x50.gct', 'gct expression 50 25 log'],
  ['lm_probes.gmx', 'gmx geneSets 3 1171'],
  ['parker_sampleInputFile_200subjects.txt', 'delimited expression 50 200 log'],
  ['sam_two_class.xlsx', 'delimited expression 1000 20 log'],
  ['write_csv_data4Heatmap.csv', 'delimited expression 301 12 log'],
  ['write_table_sample_eset_exprs.txt', 'delimited expression 500 26 linear'],
  ['xena_cgdata_matrix', 'delimited expression 5 4 log'],
])('%s is %s', async (name, description) => {
  const { format, role, rows, columns, used } = await engine.read(await openFile(realData(`formats/${name}`)), {
    asWritten: true,
  });
  expect([format, role, rows, columns, used.scale].join(' ').trim()).toBe(description);
});
