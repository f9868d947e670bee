import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { simulatedFolder } from './support/cohort.js';
import { expect, test, textFile } from './support/site.js';

const findingsOf = async (app) => {
  await app.go('Overview');
  return app.page.locator('.findings p').allInnerTexts();
};

test('a recipe and a workspace each bring the same numbers back', async ({ app, page }) => {
  const { folder, files, cli } = simulatedFolder({ samples: 60, genes: 400 });
  await app.upload(...files);
  const byDefault = await findingsOf(app);
  await app.go('Biclusters');
  await page.getByRole('combobox', { name: 'Method' }).selectOption('ap-isa');
  const findings = await findingsOf(app);
  expect(findings).not.toEqual(byDefault);

  await app.go('Report');
  const checksum = createHash('sha256').update(readFileSync(files[0])).digest('hex');
  await expect(page.locator('.methods')).toContainText(`expression.tsv (SHA-256 ${checksum.slice(0, 12)})`);
  const recipe = await app.download(app.button('Save the recipe'));
  const warnsOnLeaving = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await warnsOnLeaving()).toBe(true);
  const workspace = await app.download(app.button('Save the workspace'));
  await expect.poll(warnsOnLeaving).toBe(false);

  writeFileSync(join(folder, 'recipe.json'), recipe.buffer);
  expect(cli('run', 'recipe.json').steps.biclusters.biclusters).toEqual(
    cli('biclusters', 'expression.tsv', '--method', 'ap-isa').biclusters,
  );

  await app.button('Start over').click();
  await app.upload(recipe);
  await expect(page.getByRole('alert')).toContainText('waiting for expression.tsv (expression) and clinical.tsv');
  await app.upload(...files);
  expect(await findingsOf(app)).toEqual(findings);

  await app.button('Start over').click();
  await app.upload(workspace);
  await expect(page.getByRole('heading', { name: 'Report', level: 1 })).toBeVisible();
  expect(await findingsOf(app)).toEqual(findings);
});

test('a version 1 workspace opens whole, and a damaged or newer one costs nothing', async ({ app, page }) => {
  const saved = readFileSync('tests/reference/saved/version-1.exprism');
  await app.upload(textFile('saved.exprism', saved));
  await expect(page.getByRole('heading', { name: 'Survival', level: 1 })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Groups' })).toHaveValue('kept');
  await expect(page.getByRole('cell', { name: 'Basal-like' }).first()).toBeVisible();
  await expect(page.getByText(/samples selected/)).toBeVisible();

  const flipped = Buffer.from(saved);
  flipped[flipped.length >> 1] ^= 1;
  const zipOf = (json) => zipSync({ 'workspace.json': strToU8(JSON.stringify(json)) });
  for (const [bytes, cause] of [
    [saved.subarray(0, 5000), 'This workspace is damaged'],
    [flipped, 'This workspace is damaged'],
    [zipOf({ format: 'exprism-workspace', version: 1 }), 'This workspace is damaged'],
    [zipOf({ format: 'exprism-workspace', version: 99 }), 'saved by a newer Exprism'],
  ]) {
    await app.upload(textFile('other.exprism', bytes));
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await app.go('Biclusters');
  await expect(page.getByRole('combobox', { name: 'Method' })).toHaveValue('ap-isa');
  await expect(page.getByRole('banner')).toContainText('200 genes × 60 samples');
});

test('a version 2 workspace opens whole, with the results that it stored', async ({ app, page }) => {
  await app.upload('tests/reference/saved/version-2.exprism');
  await expect(page.getByRole('cell', { name: 'Basal-like' }).first()).toBeVisible();
  await expect(page.getByText(/samples selected/)).toBeVisible();
  const stored = await page.evaluate(() => {
    const { pipeline } = document.querySelector('exprism-workbench').providedSession;
    return [pipeline.peek('biclusters').method, pipeline.peek('decompose').weights.values.constructor.name];
  });
  expect(stored).toEqual(['ap-isa', expect.stringMatching(/^Float(32|64)Array$/)]);
});
