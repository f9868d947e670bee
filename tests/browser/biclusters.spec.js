import { expect, test } from './support/site.js';

test('a picked bicluster is drawn, and the methods are scored against the subtypes', async ({ app, page }) => {
  await app.example('biclusters');
  await page.getByLabel('Method', { exact: true }).selectOption('ap-isa');
  await expect(page.getByText(/^AP-ISA found \d+ biclusters/)).toBeVisible();
  await page.getByRole('button', { name: 'Bicluster 5', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Bicluster 5 against the rest' })).toBeVisible();

  await page.getByRole('button', { name: 'Affinity propagation' }).click();
  await expect(page.getByText(/^Affinity propagation converged after \d+ rounds/)).toBeVisible();

  await page.getByRole('button', { name: 'Compare methods' }).click();
  await page.getByLabel('Known classes').selectOption('subtype');
  await expect(page.getByText(/captures subtype best, scoring 0\.[5-9]/)).toBeVisible({ timeout: 60_000 });
});
