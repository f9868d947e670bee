import { simulatedFolder } from './support/cohort.js';
import { expect, test } from './support/site.js';

test('the overview lists the findings, opens one, and keeps its new name everywhere', async ({ app, page }) => {
  const { files, cli } = simulatedFolder();
  const { findings, samples } = cli('findings', 'expression.tsv', '--clinical', 'clinical.tsv');
  await app.upload(...files);
  await app.go('Overview');
  await expect(page.locator('.findings h3')).toHaveText(findings.map(({ name }) => name));

  const [first, second] = findings;
  await app.button(first.name).click();
  await expect(page.locator('exprism-finding .finding')).toContainText(`In ${first.samples.length} of 160 samples`);
  await expect(page.getByRole('group', { name: `${first.name} against the rest` })).toContainText(first.genes[0]);

  const name = '<b>Mine';
  await app.button('Rename').click();
  const input = page.getByLabel('Name of the finding');
  await input.fill(second.name);
  await input.press('Enter');
  await expect(input).toBeVisible();
  await input.fill(name);
  await input.press('Enter');
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

  await app.button('Every sample').click();
  await app.settled();
  const saved = await app.download(app.button('Download Every sample'));
  const [header, ...rows] = saved.buffer
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(header).toEqual(expect.arrayContaining(['Biclusters', 'subtype', `${name}: member`]));
  expect(rows.map(([sample]) => sample)).toEqual(samples);
  expect(rows.map((row) => Number(row[header.indexOf(`${name}: score`)]))).toEqual(first.scores);

  await app.go('Survival');
  await expect(page.locator('tbody tr', { hasText: name }).first()).toBeVisible();
  await app.go('Report');
  const report = (await app.download(app.button('Save the report'))).buffer.toString();
  expect(report.match(/<h2 id="section-0">(.*?)</)[1]).toBe('What the cohort is made of');
  expect(report).toContain('&lt;b&gt;Mine');
});
