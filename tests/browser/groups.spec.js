import { expect, test, textFile } from './support/site.js';

test('asks what an unknown status means, then draws the curves', async ({ app, page }) => {
  const statuses = ['Dead', 'Alive', 'Dead', 'Moved away'];
  const rows = Array.from(
    { length: 16 },
    (_, row) => `P${row}\t${row < 8 ? '<b>a' : 'b'}\t${row + 1}\t${statuses[row % 4]}\n`,
  );
  await app.upload(textFile('clinical.tsv', `patient\tarm\tos_months\tos_status\n${rows.join('')}`));
  await app.go('Survival');
  await expect(page.getByText('Which values of os_status mean')).toBeVisible();
  await expect(page.locator('exprism-figure')).toHaveCount(0);

  await page.getByRole('button', { name: /^"Moved away": censored/ }).click();
  await expect(page.locator('.finding')).toContainText('16 patients, 8 events');
  const curves = page.locator('exprism-figure').first();
  await expect(curves).toContainText('<b>a');
  await page.getByRole('row', { name: /^b 8/ }).click();
  await expect(curves).toContainText('Rest');

  await app.go('Cox regression');
  await expect(page.locator('.finding')).toContainText('16 patients and 8 events');
});

test('saves reference centres, and gives the same calls from them', async ({ app, page }) => {
  await app.example('subtypes');
  const calls = await page.locator('.finding').textContent();
  const centres = await app.download(app.button('Save reference centres'));
  const choosing = page.waitForEvent('filechooser');
  await app.button('Load reference centres').click();
  await (await choosing).setFiles(centres);
  await expect(page.getByText('stored reference centres').first()).toBeVisible();
  await expect(page.locator('.finding')).toHaveText(calls);
});
