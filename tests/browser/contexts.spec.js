import { expect, test, textFile } from './support/site.js';

const samples = Array.from({ length: 60 }, (_, index) => `T${index}`);
const row = (gene, from, to, shift) => [
  gene,
  ...samples.map((_, index) => 6 + (index % 5) / 10 + (index >= from && index < to ? shift : 0)),
];
const tsv = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
const matrix = [
  ['gene', ...samples],
  ...['A1', 'A2', 'A3', '<b>A4'].map((gene) => row(gene, 0, 20, 3)),
  ...['B1', 'B2', 'B3', 'B4'].map((gene) => row(gene, 45, 57, -3)),
];
const clinical = [
  ['sample', 'ER', 'os_months', 'os_event'],
  ...samples.map((sample, index) => [sample, index < 20 ? 'neg' : 'pos', index + 1, 1]),
];

test('planted contexts are listed, drawn, and tied to the clinic', async ({ app, page }) => {
  await app.upload(textFile('expression.tsv', tsv(matrix)), textFile('clinical.tsv', tsv(clinical)));
  await app.go('Contexts');
  const cellsOf = (name) => page.getByRole('row', { name }).first().locator('th, td');
  await expect(cellsOf(/^C1 /)).toContainText(['C1 <b>A4 high', '20', '4', '4']);
  await expect(page.getByRole('group', { name: /^Network of C1/ })).toContainText('<b>A4');

  await app.button('C2 B1 low').click();
  await expect(page.getByRole('heading', { name: 'C2 B1 low: 4 genes in 12 samples' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'C2 B1 low against the rest' })).toContainText('B3');

  await page.getByLabel('Find a gene in the networks').fill('a2');
  await expect(page.getByRole('group', { name: /^Network of C1/ }).locator('rect[fill="#f0e442"]')).toBeVisible();
  await page.getByLabel('Find a gene in the networks').fill('nothing');
  await expect(page.getByText('No context holds a gene of that name.')).toBeVisible();

  await app.button('Summary table').click();
  await expect(cellsOf(/^C1 /)).toContainText(['C1', '20', '4', 'neg']);
  await app.button('Survival table').click();
  await expect(cellsOf(/^C1 /)).toContainText(['C1', '20', '20', '10.5', '40.5']);

  await page.getByLabel('Fold change').fill('50');
  await page.getByLabel('Fold change').blur();
  await expect(page.locator('.finding').first()).toContainText('No gene changes by 50-fold in at least 3 samples.');
});
