import { expect, expectAccessible, test, tryIt } from './support/lesson.js';

test('the lasso lesson does what its experiments say', async ({ openLesson, page }) => {
  await openLesson('lasso');
  const [reach, path, tumour, cohort] = [0, 1, 2, 3].map((lab) => page.locator('.readout').nth(lab));
  await expect(reach).toContainText('0.8 A + 1.1 B');
  await tryIt(page, 'out of the wedge');
  await expect(reach).toContainText('−0.4 A + 1.7 B');
  await tryIt(page, 'P may not subtract');
  await expect(reach).toContainText('is 0 A + 1.3 B');

  await expect(path).toContainText('it uses A.');
  await tryIt(page, 'Make B longer');
  await expect(path).toContainText('it uses B.');
  await tryIt(page, 'only to leave again');
  await expect(path).toContainText('is 0 A +');
  await page.getByRole('group', { name: 'Knots of the path' }).getByRole('slider').fill('1');
  await expect(path).toContainText('it uses A.');

  await page.getByRole('group', { name: 'Entries' }).getByRole('button', { name: 'Next step' }).click();
  await expect(tumour).toContainText('has entered');
  await expect(cohort).toContainText('Replication in Basal');
  await expectAccessible(page);
});

test('dragging the tumour changes its fit, and the link restores it', async ({ openLesson, page }) => {
  await openLesson('lasso');
  const handle = page.locator('[data-drag^="0 "]').first();
  await handle.hover();
  const { x, y, width } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 200, y);
  await page.mouse.up();
  const readout = page.locator('.readout').first();
  await expect(readout).toContainText('is 0 A +');
  // The address follows on a timer, and timers of one length fire in the order that they were set.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  await expect(page).toHaveURL(/plane=/);
  const text = await readout.textContent();
  await openLesson('lasso', new URL(page.url()).hash);
  await expect(readout).toHaveText(text);
});
