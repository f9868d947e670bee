import { simulatedFolder } from './support/cohort.js';
import { expect, test } from './support/site.js';

let cohort;
test.beforeAll(() => {
  cohort = simulatedFolder();
});
const onCommandLine = (command, ...flags) =>
  cohort.cli(command, 'expression.tsv', '--clinical', 'clinical.tsv', ...flags);

async function choose(app, label, text) {
  await app.page.getByLabel(label, { exact: true }).fill(text);
  await app.page.getByLabel(label, { exact: true }).press('Enter');
  await app.settled();
}

test('takes a typed gene through survival, Cox, a response and two variables', async ({ app, page }) => {
  const finding = page.locator('.finding');
  await app.upload(...cohort.files);
  await app.go('Survival');
  await choose(app, 'Or any variable', 'NOSUCHGENE');
  await expect(page.getByRole('alert')).toContainText('neither a clinical column nor a gene');

  await choose(app, 'Or any variable', 'mki67');
  const { trend, groups } = onCommandLine('survival', '--by', 'MKI67', '--at', '1826.25');
  await expect(finding).toContainText(`MKI67: hazard ratio ${trend.perSd.ratio.toFixed(2)}`);
  await expect(page.locator('exprism-figure').first()).toContainText('Number at risk, by MKI67');
  await page.getByLabel('Survival at').fill('5');
  await page.getByLabel('Survival at').press('Enter');
  await expect(page.getByRole('row', { name: `${groups[0].name} 5 ${groups[0].at[0].atRisk} ` })).toBeVisible();

  await app.go('Cox regression');
  await choose(app, 'Covariates', 'age, node');
  await choose(app, 'Subgroups by', 'ER');
  await expect(finding).toContainText(/MKI67 adds .*to age and node.*by ER \(interaction/);
  await app.button('Response (logistic)').click();
  await page.getByRole('button', { name: /^node/ }).click();
  await page.getByRole('button', { name: /^pos/ }).click();
  await expect(finding).toContainText('A response is pos in node');

  await app.go('Clinical features');
  await app.button('Two variables').click();
  await choose(app, 'One variable', 'ER');
  await choose(app, 'Against', 'ESR1 + PGR');
  await expect(finding).toContainText('ESR1 + PGR is higher where ER is pos');
  await choose(app, 'Against', 'activity:Estrogen');
  await expect(finding).toContainText('Estrogen is higher where ER is pos');
});

test('screens the genes, and tests a risk model on another cohort', async ({ app, page }) => {
  const finding = page.locator('.finding');
  await app.upload(...cohort.files);
  await app.go('Survival');
  await app.button('Screen').click();
  const [first] = onCommandLine('screen').features;
  await app.button(first.name).click();
  await expect(finding).toContainText(`${first.name}: hazard ratio ${first.perSd.ratio.toFixed(2)}`);

  await app.button('Risk model').click();
  await expect(finding).toContainText(`concordance of ${onCommandLine('risk').concordance.toFixed(2)}`);
  const choosing = page.waitForEvent('filechooser');
  await app.button('Test it on another cohort…').click();
  await (await choosing).setFiles(cohort.files);
  await expect(finding.last()).toContainText('With its weights unchanged');
});
