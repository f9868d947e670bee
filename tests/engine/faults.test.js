// Each kind of fault that other tools have shipped, through the command line.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useCli } from './support/cli.js';

const cli = useCli();
let filesMade = 0;
const textOf = (rows) => `${rows.map((row) => row.join('\t')).join('\n')}\n`;
const file = (...rows) => cli.write(`file${++filesMade}.tsv`, textOf(rows));
const inspect = (...args) => cli.run('inspect', ...args, '--values');
const withSamples = (...samples) =>
  file(['gene', ...samples], ['TP53', ...samples.keys()], ['ESR1', ...samples.keys()]);
const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

const samples = ['A', 'B', 'C', 'D', 'E', 'F'];
const counts = Array.from({ length: 40 }, (_, gene) =>
  samples.map((_, j) => (j + 1) * (1 + ((gene * 97 + j * j * 31 * gene) % 503))),
);
const matrixOf = (values) => [
  ['gene', ...samples],
  ...values.map((row, gene) => [`${['ZNF', 'KRT', 'RPL', 'TMEM', 'CCDC'][gene % 5]}${gene + 1}`, ...row]),
];

test('counts and linear values are transformed once, and logarithms never', () => {
  const totals = transposed(counts).map((column) => column.reduce((a, b) => a + b));
  const cpm = counts.map((row) => row.map((count, j) => 1 + (1e6 * count) / totals[j]));
  const logs = cpm.map((row) => row.map(Math.log2));
  for (const values of [counts, cpm, logs]) {
    const prepared = inspect(file(...matrixOf(values)), '--prepared', '--counts', 'cpm');
    expect(prepared.values).toEqual(logs.map((row) => row.map((value) => expect.closeTo(value, 5))));
  }
});

test('samples in rows are recognised from gene names, or from clinical ids', () => {
  const upright = inspect(file(...matrixOf(counts)));
  expect(inspect(file(...transposed(matrixOf(counts))))).toMatchObject({
    ...upright,
    notes: [expect.stringContaining('transposed')],
  });
  const clinical = file(['id', 'age'], ['bob', 60], ['ann', 50]);
  expect(
    inspect(file(['', 'foo', 'bar', 'baz'], ['ann', 1, 2, 3], ['bob', 4, 5, 6]), '--clinical', clinical),
  ).toMatchObject({
    genes: ['foo', 'bar', 'baz'],
    values: [
      [1, 4],
      [2, 5],
      [3, 6],
    ],
    clinical: { age: [50, 60] },
  });
});

test('dates among gene names are repaired or named, and never merged', () => {
  const { genes, values, notes } = inspect(
    file(['gene', 'A'], ['6-Sep', 1], ['1-Mar', 2], ['1-Mar', 3], ['Mar-05', 4], ['2-Mar', 5], ['MARC2', 6]),
  );
  expect(genes).toEqual(['SEPT6', '1-Mar', '1-Mar (2)', 'MARCH5', 'MARCH2', 'MARC2']);
  expect(values.flat()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(notes.join()).toMatch(/6-Sep as SEPT6.*not repaired: 1-Mar/);
});

test('of a gene that occurs twice the most variable row is kept, whatever the order', () => {
  const rows = [
    ['TP53', 1, 2],
    ['TP53', 9, 1],
    ['TP53', 1, 9],
  ];
  for (const order of [rows, rows.toReversed()]) {
    expect(inspect(file(['gene', 'A', 'B'], ...order))).toMatchObject({
      values: [[9, 1]],
      notes: [expect.stringContaining('2 duplicates')],
    });
  }
});

test('a broken file gets an error with file, line and cause', () => {
  const header = ['gene', 'A', 'B'];
  const fail = (...rows) => cli.fail('inspect', file(...rows));
  expect(fail(['gene', 'A', 'A'], ['x', 1, 2])).toMatch(/file\d+\.tsv, line 1: the sample name "A" occurs twice/);
  expect(fail(header, ['x', 1, 2], ['y', 1], ['z', 1, 2])).toMatch(/file\d+\.tsv, line 3: the row has 2 cells/);
  expect(fail(header, ['x', 1, 2], ['y', 1, 'high'])).toMatch(
    /file\d+\.tsv, line 3: "high" in column "B" is not a number/,
  );
  const cut = cli.write('cut.tsv.gz', gzipSync(textOf(matrixOf(counts))).subarray(0, -200));
  expect(cli.fail('inspect', cut)).toMatch(/cut\.tsv\.gz, line \d+: the gzip data is truncated/);
  const twice = file(['sample', 'age'], ['A', 1], ['B', 2], ['A', 3]);
  expect(cli.fail('inspect', withSamples('A', 'B'), '--clinical', twice)).toMatch(
    /line 4: the sample name "A" occurs twice/,
  );
});

test('ids that R or a typist changed are joined one to one, and collisions refused', () => {
  const clinical = file(['sample', 'age'], ['TCGA-AA-0001', 1], ['12', 2], [' pt-3 ', 3]);
  const joined = inspect(withSamples('PT-3', 'X12', 'TCGA.AA.0001'), '--clinical', clinical);
  expect(joined).toMatchObject({ samples: ['PT-3', 'X12', 'TCGA.AA.0001'], clinical: { age: [3, 2, 1] } });
  expect(joined.notes.join()).toContain('3 sample names spelt differently');
  expect(cli.fail('inspect', withSamples('PT.3', 'pt_3'), '--clinical', clinical)).toContain(
    '"PT.3" and "pt_3" both match "pt-3"',
  );
});

test('samples are joined to their patients, and survival counts each patient once', () => {
  const patients = file(
    ['patient', 'time', 'event', 'arm'],
    ...[1, 2, 3, 4].map((n) => [`TCGA-AA-000${n}`, n, 1, 'ab'[n % 2]]),
  );
  const matrix = withSamples('TCGA-AA-0001-11A', ...[1, 2, 3, 4].map((n) => `TCGA-AA-000${n}-01A`), 'TCGA-AA-0002-06A');
  expect(inspect(matrix, '--clinical', patients).clinical.time).toEqual([1, 1, 2, 3, 4, 2]);
  const { groups } = cli.run(
    'survival',
    matrix,
    '--clinical',
    patients,
    '--time',
    'time',
    '--event',
    'event',
    '--by',
    'arm',
  );
  expect(groups).toMatchObject([
    { n: 2, events: 2 },
    { n: 2, events: 2 },
  ]);

  const byPatient = file(['PATIENT_ID', 'AGE'], ['ann', 50], ['bob', 60]);
  const bySample = file(['PATIENT_ID', 'SAMPLE_ID'], ['bob', 's1'], ['ann', 's2'], ['bob', 's3']);
  expect(inspect(withSamples('s1', 's2', 's3'), '--clinical', byPatient, '--clinical', bySample).clinical.AGE).toEqual([
    60, 50, 60,
  ]);
});

test('a normal sample never stands for its patient, however it is marked', () => {
  for (const [heading, normal, tumour] of [
    ['type', ['A', 'N'], ['B', 'T']],
    ['condition', ['A', 'normal'], ['B', 'cancer']],
    ['site', ['N-1_N', 'x'], ['N-1_T', 'x']],
    ['site', ['Normal1', 'x'], ['Tumour1', 'x']],
  ]) {
    const clinical = file(
      ['sample', heading, 'patient', 'time', 'event', 'arm'],
      [...normal, 'N-1', 5, 1, 'wrong'],
      [...tumour, 'N-1', 5, 1, 'a'],
      ['N2', tumour[1], 'other', 7, 1, 'b'],
    );
    const { groups } = cli.run('survival', clinical, '--time', 'time', '--event', 'event', '--by', 'arm');
    expect(groups, normal.join()).toMatchObject([
      { name: 'a', n: 1 },
      { name: 'b', n: 1 },
      { name: 'wrong', n: 0 },
    ]);
  }
});

test('a clinical table may have its samples in columns, or no header', () => {
  const matrix = withSamples('S1', 'S2', 'S3');
  const sideways = file(['', 'S2', 'S1', 'S3'], ['age', 60, 50, 'NA'], ['site', 'b', 'a', 'c'], ['size', 1, 2, 'big']);
  const { clinical, notes } = inspect(matrix, '--clinical', sideways);
  expect(clinical).toEqual({ age: [50, 60, null], site: ['a', 'b', 'c'], size: ['2', '1', 'big'] });
  expect(notes.join()).toMatch(/transposed.*"big" on line 4/);
  expect(inspect(matrix, '--clinical', file(['S1', 'a'], ['S2', 'b'], ['S3', 'a'])).clinical).toEqual({
    'column 2': ['a', 'b', 'a'],
  });
  const upright = file(['outcome', 't', 'x'], ['dead', 1, 'a'], ['dead', 2, 'b'], ['alive', 3, 'b'], ['alive', 4, 'a']);
  expect(cli.run('survival', upright, '--time', 't', '--event', 'outcome', '--by', 'x').groups).toHaveLength(2);
});

test('a panel of genes in columns, a second header row and a matrix without names are not misread', () => {
  const panel = ['ESR1', 'PGR', 'ERBB2', 'MKI67', 'AURKA'];
  const rows = counts.map((row, i) => [`MB-${i}`, ...row.slice(1)]);
  expect(inspect(file(['', ...panel], ...rows)).genes).toEqual(panel);
  const firehose = file(['Hybridization REF', 'A', 'B'], ['gene_id', 'RSEM', 'RSEM'], ['TP53|7157', 1.5, 2]);
  expect(inspect(firehose)).toMatchObject({ samples: ['A', 'B'], values: [[1.5, 2]] });
  for (const header of [[], [['S1', 'S2']]])
    expect(cli.fail('inspect', file(...header, [1.5, 2.5], [3.5, 4.5]))).toContain('holds values, not names');
});

test('clinical rows are joined by name, and the unmatched listed', () => {
  const clinical = file(['sample', 'age'], ['C', 3], ['extra', 9], ['A', 1]);
  const joined = inspect(withSamples('A', 'absent', 'C'), '--clinical', clinical);
  expect(joined.clinical).toEqual({ age: [1, null, 3] });
  expect(joined.notes.join()).toMatch(/1 sample: absent.*1 row of the table: extra/);
  expect(cli.fail('inspect', withSamples('GSM1', 'GSM2'), '--clinical', clinical)).toMatch(
    /like GSM1 and GSM2.*like C, extra and A/,
  );
});

test('missing values are missing, and their column stays numeric', () => {
  const cells = ['NA', 'NaN', 'null', '#N/A', '[Not Available]', '', 0];
  const names = cells.map((_, j) => `S${j}`);
  const clinical = file(['sample', 'age'], ...transposed([names, cells]));
  const expected = [null, null, null, null, null, null, 0];
  expect(inspect(file(['gene', ...names], ['TP53', ...cells]), '--clinical', clinical)).toMatchObject({
    values: [expected],
    clinical: { age: expected },
  });
});

test('events are read rightly however they are written, and unknown words refused', () => {
  const codings = {
    a: [0, 1],
    b: [1, 2],
    c: ['FALSE', 'TRUE'],
    d: ['0:LIVING', '1:DECEASED'],
    e: ['Alive', 'Dead'],
    CNSR: [1, 0],
    odd: ['Alive', 'Moved'],
  };
  const rows = [1, 1, 1, 0, 0, 1].map((event, i) => [
    `S${i}`,
    i + 1,
    i < 3 ? 'x' : 'y',
    ...Object.values(codings).map((codes) => codes[event]),
  ]);
  const args = [
    'survival',
    file(['sample', 'time', 'arm', ...Object.keys(codings)], ...rows),
    '--time',
    'time',
    '--by',
    'arm',
    '--event',
  ];
  for (const column of Object.keys(codings).slice(0, -1))
    expect(
      cli.run(...args, column).groups.map(({ events }) => events),
      column,
    ).toEqual([3, 1]);
  expect(cli.fail(...args, 'odd')).toContain('Moved');
});

test('degenerate data gives a defined result or a message, never NaN', () => {
  const [header, ...rows] = matrixOf(counts.map((row) => [...row.slice(1).map(Math.log2), 'NA']));
  const awkward = file(
    header,
    ...rows,
    ['FLAT', 1, 1, 1, 1, 1, ''],
    ['EMPTY', '', '', '', '', '', ''],
    ['WILD', 'Inf', '-inf', 1, 2, 3, ''],
  );
  const prepared = inspect(awkward, '--prepared');
  expect([prepared.samples.length, prepared.genes.slice(-2), prepared.values.at(-1)]).toEqual([
    5,
    ['FLAT', 'WILD'],
    [null, null, 1, 2, 3],
  ]);
  for (const matrix of [awkward, file(header, rows[0]), file(...[header, ...rows].map((row) => row.slice(0, 2)))]) {
    for (const command of ['contexts', 'biclusters']) {
      const { status, stdout, stderr } = cli.spawn(command, matrix);
      if (status === 0) expect(JSON.parse(stdout)[command]).toBeInstanceOf(Array);
      else expect(stderr).toMatch(/^exprism: .*(gene|sample)/);
      expect(stdout + stderr).not.toMatch(/\bnan\b/i);
    }
  }
});

test('one unreadable clinical column leaves the rest', () => {
  const clinical = file(['sample', 'age', 'size'], ['A', 50, 1], ['B', 60, '>9 "cm'], ['C', 70, 3]);
  const joined = inspect(withSamples('A', 'B', 'C'), '--clinical', clinical);
  expect(joined.clinical).toEqual({ age: [50, 60, 70], size: ['1', '>9 "cm', '3'] });
  expect(joined.notes.join()).toContain('on line 3 is not a number');
});

test('markup, formulas and quotes in names stay text', () => {
  const names = ['<b>x</b>', '=1+1', 'say "hi"'];
  const matrix = file(['gene', ...names], ['x', 1, 2, 3], ['y', 2, 1, 5], ['z', 4, 4, 1]);
  const components = file(['gene', '<i>up', '=2+2'], ['x', 1, 0], ['y', 0, 1], ['z', 1, 1]);
  expect(cli.run('decompose', matrix, '--components', components, '--as-is', '--out', 'out').samples).toEqual(names);
  const written = (ending) =>
    readdirSync(join(cli.folder, 'out'))
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(join(cli.folder, 'out', name), 'utf8'))
      .join('\n');
  expect(written('.tsv')).toContain("'=1+1");
  expect(written('.tsv')).not.toMatch(/(^|\t)=/m);
  expect(written('.svg')).toContain('&lt;i');
  expect(written('.svg')).not.toMatch(/<[bi]>/);
});
