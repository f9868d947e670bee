import { gzipSync } from 'node:zlib';
import { countOf, workbookOf } from '../engine/support/files.js';
import { expect, test, textFile } from './support/site.js';

const counts = Array.from({ length: 30 }, (_, gene) => `ZNF${gene};${gene * 90};${gene * 7};${900 - gene}`);
const matrix = ['gene;TCGA.AA.0001.01;TCGA.AA.0002.01;<b>odd</b>', ...counts, '6-Sep;1;2;3'].join('\r\n');
const clinical =
  'PATIENT_ID,OS_MONTHS,OS_STATUS\nTCGA-AA-0002,5,1:DECEASED\nTCGA-AA-0001,9,0:LIVING\nTCGA-AA-0003,1,0:LIVING';

test('files dropped together are told apart, joined and prepared', async ({ app, page }) => {
  await app.upload(textFile('a.csv.gz', gzipSync(matrix)), textFile('b.csv', clinical));
  const card = page.getByRole('region', { name: 'a.csv.gz' });
  await expect(card).toContainText('31 genes × 3 samples · read counts');
  await expect(card).toContainText('6-Sep as SEPT6');
  await expect(card.getByRole('columnheader', { name: '<b>odd</b>' })).toBeVisible();
  await expect(page.getByLabel('What b.csv is')).toHaveValue('clinical');
  const joined = page.getByRole('region', { name: 'Clinical data' });
  await expect(joined).toContainText('2 of 3 samples matched a row of b.csv');
  await expect(joined).toContainText('1:DECEASED = event (1)');
  const preparation = page.getByRole('region', { name: 'Preparation' });
  await expect(preparation).toContainText('counts per million');

  await card.getByText('Change how it is read').click();
  await card.getByLabel('Scale').first().selectOption('linear');
  await expect(preparation).toContainText('log2(1 + x)');

  await app.upload(
    textFile('cut.tsv.gz', gzipSync(matrix).subarray(0, -40)),
    textFile('ragged.tsv', 'gene\tA\tB\nx\t1\t2\ny\t1\nz\t1\t2'),
  );
  await expect(page.getByRole('region', { name: 'cut.tsv.gz' })).toContainText('truncated');
  await expect(page.getByRole('region', { name: 'ragged.tsv' })).toContainText('line 3: the row has 2 cells');
  await expect(app.button('Analyse everything')).toBeEnabled();

  await page.getByText('Paste a table or a list of genes').click();
  await page.getByRole('textbox', { name: 'Text' }).fill('ZNF1\nznf2\nSEPTIN6');
  await app.button('Add as a file').click();
  await expect(page.getByLabel('What pasted.txt is')).toHaveValue('geneSets');
  await page.getByLabel('What pasted.txt is').selectOption('geneList');
  await expect(preparation).toContainText('3 genes × 3 samples');
});

const cases = (...paths) => paths.map((path) => `tests/cases/${path}`);
const region = (page, name) => page.getByRole('region', { name, exact: true });

test('files of one sample each become one matrix, which a study in a zip then replaces', async ({ app, page }) => {
  await app.upload(
    ...cases(
      ...['S1.counts', 'S2.counts', 'S3.counts', 'clinical.tsv'].map((name) => `one-count-file-per-sample/${name}`),
    ),
  );
  await expect(region(page, 'sample-files')).toContainText('30 genes × 3 samples · read counts');
  await expect(region(page, 'Clinical data')).toContainText('3 of 3 samples matched');

  await app.upload(...cases('archives-and-r-files/study.zip'));
  await expect(page.getByRole('dialog')).toContainText('sample-files and clinical.tsv are taken out');
  await page.getByRole('button', { name: /^Replace/ }).click();
  await expect(region(page, 'study.zip')).toContainText('30 genes × 6 samples');
  await expect(region(page, 'clinical.tsv')).toHaveCount(0);

  await app.upload(...cases('utf16/m.txt'));
  await page.getByLabel('Use m.txt as').selectOption('components');
  await expect(region(page, 'm.txt')).toContainText('30 genes × 6 components');

  await app.upload(...cases('not-data/GSE1234_series_matrix.txt'));
  await expect(region(page, 'GSE1234_series_matrix.txt')).toContainText('this is not data');
  await expect(region(page, 'Preparation')).toContainText('30 genes × 6 samples');
});

test('a question about a file is answered on its card, and a corrected file replaces it', async ({ app, page }) => {
  await app.upload(...cases('cls-order/m.tsv', 'cls-order/classes.cls'));
  await page.getByRole('button', { name: /MUT is the first label to appear/ }).click();
  await expect(region(page, 'Clinical data')).toContainText('6 of 6 samples matched');

  const members = Buffer.concat([gzipSync('gene\tm1\tm2\tm3\tm4\tw1\tw2\n'), gzipSync('ESR1\t1\t2\t3\t4\t5\t6\n')]);
  await app.upload(textFile('m.tsv', members));
  await page.getByRole('button', { name: /^Replace/ }).click();
  await expect(region(page, 'm.tsv')).toContainText('1 gene × 6 samples');
});

test('a workbook of some megabytes loads', async ({ app, page }) => {
  const row = (gene) => [`G${gene}`, ...Array.from({ length: 40 }, (_, sample) => countOf(gene, sample))];
  const header = ['gene', ...Array.from({ length: 40 }, (_, sample) => `S${sample}`)];
  const book = workbookOf({ Counts: [header, ...Array.from({ length: 2000 }, (_, gene) => row(gene))] });
  await app.upload(textFile('book.xlsx', await book.arrayBuffer()));
  await expect(region(page, 'book.xlsx')).toContainText('2,000 genes × 40 samples');
});
