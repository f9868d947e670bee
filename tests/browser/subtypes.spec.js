import { expect, test } from './support/site.js';

test('classes are found in the example, cut to a given number, and found again with a finding set aside', async ({
  app,
  page,
}) => {
  await app.example('subtypes');
  await app.button('Found in the data').click();
  const summary = page.locator('.finding');
  await expect(summary).toContainText(/divide best into \d classes/, { timeout: 60_000 });
  await expect(page.getByRole('heading', { name: 'Consensus matrix of partition 1' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'How many classes?' })).toBeVisible();

  await page.getByLabel('Classes', { exact: true }).fill('2');
  await page.getByLabel('Classes', { exact: true }).blur();
  await expect(summary).toContainText('divide best into 2 classes', { timeout: 60_000 });

  const aside = page.locator('details', { hasText: 'Set findings aside' });
  await aside.locator('summary').click();
  await aside.getByRole('checkbox').first().check();
  await expect(summary).toContainText(/^With .+ set aside/, { timeout: 60_000 });
});
