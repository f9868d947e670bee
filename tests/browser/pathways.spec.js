import { expect, test } from './support/site.js';

async function paste(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).blur();
}

test('tests the markers that Marker genes shows, and then all genes by rank', async ({ app, page }) => {
  await app.example('markers');
  await app.choose('Groups', 'subtype');
  await app.choose('Group', 'Basal');
  await app.choose('Against', 'LumA');
  await page.getByRole('combobox', { name: 'Adjust for' }).fill('age');
  await page.keyboard.press('Enter');
  const finding = page.locator('.finding');
  await expect(finding).toContainText('adjusted for age');
  const [, higher, lower] = (await finding.textContent()).match(/(\d+) are higher.* (\d+) are lower/);

  await app.go('Pathways');
  await app.button('The comparison in Marker genes').click();
  await expect(finding).toContainText(/up and \d+ down in subtype Basal against LumA/);
  await expect(page.getByRole('row', { name: new RegExp(`^Basal ${higher} ${lower} `) })).toBeVisible();

  await app.choose('Genes', 'All genes, ranked');
  await expect(page.getByText(/The set leans (up|down)/)).toBeVisible();
});

test('tests a pasted list, and gives no headline to a set of two genes', async ({ app, page }) => {
  await app.example('enrich');
  await app.choose('Groups', 'subtype');
  await app.choose('Genes', 'A list that you paste');
  await paste(page, 'Your genes', 'CD2 CD3D, CD3E CD247 LCK ZAP70 NOT_A_GENE');
  const finding = page.locator('.finding');
  await expect(finding).toContainText(/enriched in Your list \(\d of its 7 genes\).*T cell/);

  await app.choose('Gene sets', 'A set that you paste');
  await paste(page, 'Your set', 'CD2 CD3D');
  await expect(finding).toContainText('rest on three genes or fewer');
});
