// Saves a workspace and a recipe from the built page, on simulated data: `node make.js VERSION`, once for each format version.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openApp } from '../../bench/in-app.js';
import { simulatedFolder } from '../../browser/support/cohort.js';

const { cli, files } = simulatedFolder();
cli('example', '--out', '.', '--samples', '60', '--force');
// Few genes keep the fixture small.
const { genes, samples, values } = cli('inspect', 'expression.tsv', '--values', '--keep-top-genes', '250');
const rows = [['gene', ...samples], ...genes.map((gene, index) => [gene, ...values[index]])];
writeFileSync(files[0], rows.map((row) => `${row.join('\t')}\n`).join(''));

const { app, page, close } = await openApp();
await app.upload(...files);
await page.evaluate(() =>
  document
    .querySelector('exprism-workbench')
    .providedSession.edit((study) => ({ ...study, preparation: { keepTopGenes: 200 } })),
);
await app.go('Biclusters');
await page.getByRole('combobox', { name: 'Method' }).selectOption('ap-isa');
await app.go('Overview');
const select = (name) => page.locator('exprism-figure text', { hasText: name }).first().click();
await select(/^Basal$/);
await page.getByLabel('Name of the group').fill('Basal-like');
await app.button('Keep as a group').click();
await select(/^LumA$/);

const save = async (button, ending) =>
  writeFileSync(
    join(import.meta.dirname, `version-${process.argv[2]}.${ending}`),
    (await app.download(app.button(button))).buffer,
    { flag: 'wx' },
  );
await app.go('Report');
await save('Save the recipe', 'json');
await app.go('Survival');
await page.getByRole('combobox', { name: 'Groups' }).selectOption('kept');
await app.settled();
await save('Save workspace', 'exprism');
await close();
