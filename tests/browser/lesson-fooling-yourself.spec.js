import { expect, expectAccessible, test, tryIt } from './support/lesson.js';

test('each way of fooling yourself works, and so does its remedy', async ({ page, openLesson }) => {
  await openLesson('fooling-yourself');
  const readout = (name) => page.getByRole('group', { name, exact: true }).getByRole('status');

  await expect(readout('Each gene shuffled')).toContainText('The best has');
  await tryIt(page, 'Switch the test on');
  await expect(readout('Each gene shuffled')).toContainText(/^0 contexts/);
  await expect(readout('The simulated cohort')).toContainText('The best has');

  await tryIt(page, 'Test 400 genes');
  await expect(readout('Many tests')).toContainText(/^[12]\d of 400 genes/);
  await tryIt(page, 'Now allow for');
  await expect(readout('Many tests')).toContainText(/^0 of 400 genes/);

  await tryIt(page, 'ER-positive patients only');
  await expect(readout('Subtype calls')).toContainText(/^[1-3]\d of the 40 calls differ/);
  await expect(page.getByRole('button', { name: /^Patient \d+: Basal/ }).first()).toBeVisible();
  await expectAccessible(page);
  await tryIt(page, 'centres stored');
  await expect(readout('Subtype calls')).toContainText(/^0 of the 40 calls differ/);
  await tryIt(page, 'By default');
  await expect(readout('Subtype calls')).toContainText('No calls.');
});
