// Sequences of actions after which a result once belonged to other choices, or work was lost.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsvFormat, tsvParse } from 'd3';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { simulatedFolder } from './support/cohort.js';
import { expect, test, textFile } from './support/site.js';

let cohort;
let patients;
const path = (name) => join(cohort.folder, name);

test.beforeAll(() => {
  cohort = simulatedFolder({ samples: 80, genes: 600 });
  patients = tsvParse(readFileSync(cohort.files[1], 'utf8')).map((row, index) => ({
    ...row,
    pfi_days: 100 + 37 * index,
    pfi_event: index % 2,
    node: ['pos', 'neg', 'neg', ''][index % 4],
  }));
  writeFileSync(cohort.files[1], tsvFormat(patients));
});
test.beforeEach(({ app }) => app.upload(...cohort.files));

const combobox = (page, name) => page.getByRole('combobox', { name, exact: true });
const warnsOnLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function keep(app, column, level) {
  await app.go('Your groups');
  await app.choose('Copy from', { label: column });
  await app.choose('Group to copy', level);
}

async function select(app, group) {
  await app.go('Your groups');
  await app.button(`Select ${group}`).click();
}

test('the chosen outcome holds on every page, and time and event change together', async ({ app, page }) => {
  await app.go('Survival');
  await app.choose('Groups', { label: 'Biclusters' });
  await app.choose('Time', 'pfi_days');
  const finding = await app.finding();
  expect(finding).toContain('40 events');
  await app.go('Overview');
  const { text, recipe } = await app.report();
  expect(text).toContain(finding);
  expect(text).not.toContain('(os_days, os_event)');
  writeFileSync(path('outcome.json'), recipe.buffer);
  expect(cohort.cli('run', 'outcome.json').steps['survival-biclusters'].endpoint.time).toBe('pfi_days');

  await app.go('Survival');
  await app.choose('Event', 'os_event');
  await expect(combobox(page, 'Time')).toHaveValue('os_days');
  expect(await app.finding()).toContain('Overall survival');
});

test('the report drops a removed group, and its follow-ups take the latest options', async ({ app, page }) => {
  await keep(app, 'subtype', 'Basal');
  await app.button('Survival').last().click();
  expect((await app.report()).text).toContain('subtype = Basal');
  await app.go('Your groups');
  await app.button('Remove subtype = Basal').click();

  await app.go('Decomposition');
  await app.button('Order of entry').click();
  await app.button('Weights').click();
  await page.getByText('More options').first().click();
  await app.choose('Normalisation', 'z-score');
  const { text, recipe } = await app.report();
  expect(text).not.toContain('subtype = Basal');
  writeFileSync(path('follow-up.json'), recipe.buffer);
  const direct = cohort.cli('entry-order', 'expression.tsv', '--clinical', 'clinical.tsv', '--normalise', 'z-score');
  expect({ ...cohort.cli('run', 'follow-up.json').steps['entry-order-decompose'], notes: [] }).toEqual({
    ...direct,
    notes: [],
  });
});

test("a recipe's choices show in the controls, which go on working", async ({ app, page }) => {
  const [clinical, prepared] = [{ from: 'clinical.table' }, { from: 'prepared.cohort' }];
  const outcome = { time: 'pfi_days', event: 'pfi_event' };
  const groups = { from: 'found.biclusters' };
  const steps = [
    { id: 'found', command: 'biclusters', inputs: { cohort: prepared } },
    { id: 'curves', command: 'survival', inputs: { clinical, groups }, options: outcome },
    { id: 'model', command: 'cox', inputs: { clinical, groups }, options: outcome },
    { id: 'reactome', shipped: 'reactome.gmt.gz' },
    { id: 'sets', command: 'enrich', inputs: { cohort: prepared, groups, geneSets: { from: 'reactome.geneSets' } } },
    { id: 'gene', command: 'geneByGroup', inputs: { cohort: prepared, groups }, options: { gene: 'ERBB2' } },
  ];
  await app.upload(textFile('recipe.json', JSON.stringify({ format: 'exprism-recipe', version: 1, steps })));
  await app.go('Survival');
  await app.choose('Groups', { label: 'Biclusters' });
  await expect(combobox(page, 'Time')).toHaveValue('pfi_days');
  await app.choose('Time', 'os_days');
  expect(await app.finding()).toContain('Overall survival');

  await app.go('Cox regression');
  const ofAll = await app.finding();
  await app.choose('Groups in the model', { index: 1 });
  expect(await app.finding()).not.toBe(ofAll);

  await app.go('Pathways');
  await expect(combobox(page, 'Gene sets')).toHaveValue('reactome');
  const ofReactome = await app.finding();
  await app.choose('Gene sets', 'go-bp');
  expect(await app.finding()).not.toBe(ofReactome);

  await app.go('Marker genes');
  await expect(page.getByLabel('Gene to show')).toHaveValue('ERBB2');
  await page.getByLabel('Gene to show').fill('ESR1');
  await page.keyboard.press('Enter');
  await expect(page.locator('exprism-figure', { has: page.getByLabel('Gene to show') })).toContainText('ESR1');
});

test('patients of unknown status are not the rest of a kept group', async ({ app }) => {
  await keep(app, 'node', 'pos');
  await app.button('Survival').last().click();
  expect(await app.finding()).toContain('60 patients');
});

test('an outdated result is inert, resampling stops, and a refused value leaves its box', async ({ app, page }) => {
  await app.go('Biclusters');
  await app.button('Does it hold up?').click();
  const resamples = page.getByRole('spinbutton', { name: /^Resamples/ });
  await resamples.fill('-3');
  await resamples.blur();
  await expect(page.getByRole('alert')).toContainText('Resamples stays 20');
  await expect(resamples).toHaveValue('20');

  const isBusy = () => page.evaluate(() => document.querySelector('exprism-workbench').providedSession.runs.isBusy);
  await resamples.fill(await resamples.getAttribute('max'));
  await resamples.blur();
  await expect.poll(isBusy).toBe(true);
  await app.button('Stop resampling').click();
  expect(await isBusy()).toBe(false);

  // Both in one task, so that the new run cannot have finished.
  const areInert = await combobox(page, 'Method').evaluate(async (menu) => {
    menu.value = 'las';
    menu.dispatchEvent(new Event('change'));
    const view = menu.getRootNode().host.getRootNode().host;
    await view.updateComplete;
    return [...view.shadowRoot.querySelectorAll('exprism-table, exprism-group-heatmap')].map((old) =>
      Boolean(old.closest('[inert]')),
    );
  });
  expect(areInert).toEqual([true, true]);
});

test("Cox's choices go by name and outlast a change of groups", async ({ app, page }) => {
  for (const level of ['Basal', 'LumA', 'LumB']) await keep(app, 'subtype', level);
  await app.go('Cox regression');
  await app.choose('Groups', { label: 'ER' });
  await page.getByLabel('Covariates', { exact: true }).fill('age');
  await page.keyboard.press('Enter');
  await expect(app.button('Remove age from Covariates')).toBeVisible();
  await app.choose('Groups', { label: 'Your groups' });
  await expect(app.button('Remove age from Covariates')).toBeVisible();
  await app.choose('Groups in the model', { label: 'Only subtype = LumA' });
  const finding = await app.finding();

  await app.go('Your groups');
  await app.button('Remove subtype = Basal').click();
  await app.go('Cox regression');
  expect(await app.finding()).toBe(finding);
});

test('options that suited one source go with it', async ({ app, page }) => {
  await app.go('Decomposition');
  await app.button('Weights').click();
  const penalty = page.getByRole('spinbutton', { name: /^Lambda/ });
  await page.getByText('More options').first().click();
  await penalty.fill('3');
  await penalty.blur();
  await app.choose('Components', 'hallmarks');
  await expect(penalty).toHaveValue('');

  await app.go('Subtypes');
  await app.button('From centroids').click();
  await app.choose('Train on', 'ER');
  await app.upload(path('centroids.tsv'));
  await expect(combobox(page, 'Train on')).toHaveValue('');
  expect(await app.finding()).toContain('LumA');
});

test('keeping never replaces a group, groups can be renamed, and all can be undone', async ({ app, page }) => {
  await keep(app, 'ER', 'pos');
  await select(app, 'ER = pos');
  await app.button('Keep as a group').click();
  const names = () =>
    page.getByRole('textbox', { name: /^Rename/ }).evaluateAll((boxes) => boxes.map(({ value }) => value));
  await expect.poll(names).toEqual(['ER = pos', 'ER = pos (2)']);
  await page.getByLabel('Rename ER = pos (2)').fill('Mine');
  await page.keyboard.press('Tab');
  await expect.poll(names).toEqual(['ER = pos', 'Mine']);
  await app.button('Undo').click();
  await expect.poll(names).toEqual(['ER = pos', 'ER = pos (2)']);
  await app.button('Redo').click();
  await expect.poll(names).toEqual(['ER = pos', 'Mine']);

  await app.go('Biclusters');
  await app.button('Affinity propagation').click();
  await app.button('Add these clusters to your groups').click();
  await app.button('Add these clusters to your groups').click();
  await app.go('Your groups');
  await expect(page.getByRole('region', { name: /^Affinity clusters/ })).toHaveCount(2);
});

test("analysing a selection leaves the user's sample list alone", async ({ app, page }) => {
  const listed = patients.slice(0, 60);
  await app.upload(textFile('mine.txt', listed.map(({ sample }) => `${sample}\n`).join('')));
  await app.choose('What mine.txt is', 'sampleList');
  await keep(app, 'ER', 'pos');
  await select(app, 'ER = pos');
  await app.button('Analyse only these').click();
  const positive = listed.filter(({ ER }) => ER === 'pos').length;
  await expect(page.getByRole('banner')).toContainText(`× ${positive} samples ${positive} of 60: ER = pos`);
  await app.button('Back to all').click();
  await expect(page.getByRole('banner')).toContainText('× 60 samples');
});

test('a second cohort outlasts its page, and reaches the report and the workspace', async ({ app, page }) => {
  cohort.cli('example', '--out', 'other', '--samples', '70', '--genes', '600', '--seed', '5');
  await app.go('Replication');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Test it on another cohort' }).click();
  await (await choosing).setFiles([path('other/expression.tsv'), path('other/clinical.tsv')]);
  const replication = page.locator('section .finding');
  const finding = await replication.innerText();
  expect((await app.report()).text).toContain(finding);

  const workspace = await app.download(app.button('Save workspace'));
  await app.button('Start over').click();
  await app.upload(workspace);
  await app.go('Replication');
  await expect(replication).toHaveText(finding);
});

test('starting over while a file is read leaves a page that works', async ({ app, page }) => {
  await app.button('Start over').click();
  // In the very task that starts the reading, so that it cannot have finished.
  await page.locator('exprism-workbench').evaluate(
    async (workbench, text) => {
      const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
      const adopted = next(workbench, 'session');
      void workbench.open([new File([text], 'other.tsv')]);
      const { detail: session } = await adopted;
      while (!session.isLoading) await next(session, 'change');
      workbench.clear();
    },
    readFileSync(cohort.files[0], 'utf8'),
  );
  await app.upload(...cohort.files);
  await expect(page.getByRole('banner')).toContainText('× 80 samples');
});

test('removing a file drops the choices that needed it', async ({ app, page }) => {
  await page.getByText('More options').last().click();
  await app.choose('Centre genes', 'median');
  await app.choose('Centre within', 'ER');
  await app.button('Remove clinical.tsv').click();
  await app.go('Quality');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await app.button('Undo').click();
  await expect(combobox(page, 'Centre within')).toHaveValue('ER');
});

test('a workspace gives back its stored results, and a damaged one replaces nothing', async ({ app, page }) => {
  await app.go('Biclusters');
  const entries = unzipSync((await app.download(app.button('Save workspace'))).buffer);
  expect(await warnsOnLeaving(page)).toBe(false);
  const saved = JSON.parse(strFromU8(entries['workspace.json']));
  const zipWith = (name, text) => textFile('saved.exprism', zipSync({ ...entries, [name]: strToU8(text) }));

  for (const field of ['study', 'stored', 'results', 'view', 'selection', 'colours']) {
    await app.upload(zipWith('workspace.json', JSON.stringify({ ...saved, [field]: undefined })));
    await expect(page.getByRole('alert')).toContainText(`lacks the field "${field}"`);
    await expect(page.getByRole('banner')).toContainText('× 80 samples');
  }

  // As if an earlier release had found it.
  const result = `results/${saved.results.indexOf('biclusters')}.json`;
  await app.upload(zipWith(result, strFromU8(entries[result]).replace(/"name":"[^"]*"/, '"name":"Found earlier"')));
  await expect(page.getByRole('cell', { name: 'Found earlier' })).toBeVisible();
  await app.go('Survival');
  await app.choose('Groups', { label: 'Biclusters' });
  await expect(page.getByRole('cell', { name: 'Found earlier' }).first()).toBeVisible();
  expect(await warnsOnLeaving(page)).toBe(true);
});
