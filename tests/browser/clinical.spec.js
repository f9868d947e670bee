import { randomLcg, randomNormal, range } from 'd3';
import { expect, test, textFile } from './support/site.js';

const normal = randomNormal.source(randomLcg(1))();
const textOf = (rows) => rows.map((row) => row.join('\t')).join('\n');
const matrixOf = (samples, shift) => [
  ['gene', ...samples],
  ...range(120).map((gene) => [`gene${gene}`, ...samples.map((_, j) => (8 + normal() + shift(gene, j)).toFixed(2))]),
];

test('a bare Censor is a question with a preview of each answer', async ({ app, page }) => {
  await app.upload('tests/cases/censor-means-dead/c.tsv');
  await app.go('Survival');
  await expect(page.getByRole('button', { name: /^"0": the event happened.*8 events/ })).toBeVisible();
  await page.getByRole('button', { name: /^"1": the event happened.*4 events/ }).click();
  await expect(page.locator('.finding').first()).toContainText('12 patients, 4 events');
});

test('time and event change as a pair', async ({ app, page }) => {
  const rows = range(12).map((row) => [`P${row}`, 10 + row, row % 2, 1 + row, Number(row > 2)]);
  await app.upload(
    textFile('c.tsv', textOf([['patient', 'os_months', 'os_event', 'dfs_months', 'dfs_event'], ...rows])),
  );
  await app.go('Survival');
  await page.getByLabel('Event', { exact: true }).selectOption('dfs_event');
  await expect(page.getByLabel('Time', { exact: true })).toHaveValue('dfs_months');
  await page.getByLabel('Outcome', { exact: true }).selectOption('Overall survival');
  await expect(page.getByLabel('Event', { exact: true })).toHaveValue('os_event');
});

test('Quality names a duplicate, offers to correct a batch, and shows before and after', async ({ app, page }) => {
  const samples = range(40).map((sample) => `S${sample}`);
  const matrix = matrixOf(samples, (gene, sample) => (sample % 2) * 2 * Math.sin(gene));
  for (const row of matrix.slice(1)) row[5] = row[1];
  const clinical = [['sample', 'batch', 'arm'], ...samples.map((name, j) => [name, 'AB'[j % 2], j < 20 ? 'x' : 'y'])];
  await app.upload(textFile('m.tsv', textOf(matrix)), textFile('c.tsv', textOf(clinical)));
  await app.go('Quality');
  await expect(page.getByText('S4 equals S0. A sample')).toBeVisible();
  await page.getByLabel('Column to protect').selectOption('arm');
  await app.button('Correct with ComBat').click();
  await expect(page.getByText('Before the correction').first()).toBeVisible();
  await expect(page.locator('.finding')).toContainText(/ComBat took .* from \d\d% to/);
  await app.button('Remove the correction').click();
  await expect(app.button('Correct with ComBat')).toBeVisible();
});

test('normals are set aside, and can be compared with the tumours', async ({ app, page }) => {
  await app.upload('tests/cases/tcga-normals/m.tsv', 'tests/cases/tcga-normals/c.tsv');
  await app.go('Quality');
  await app.button('Compare tumours with normals').click();
  await expect(page.locator('.finding').first()).toContainText(/genes.*(normal|tumour)/);
});
