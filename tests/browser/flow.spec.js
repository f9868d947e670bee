import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { tsvParse } from 'd3';
import { serveFolder } from '../../web/cli/server.ts';
import { number } from '../../web/plot/words.ts';
import { endlessRecipe, simulatedFolder } from './support/cohort.js';
import { App, expect, needsRealData, realData, siteFolder, test, textFile } from './support/site.js';

let cohort;
test.beforeAll(() => {
  cohort = simulatedFolder({ samples: 100, genes: 800 });
});

/** What the page shows of each method must be what the command line prints. */
async function checkMethods(app, matrix) {
  const { page } = app;
  await app.upload(matrix);
  for (const [title, command] of [
    ['Contexts', 'contexts'],
    ['Biclusters', 'biclusters'],
  ]) {
    await app.go(title);
    const groups = cohort.cli(command, matrix)[command].slice(0, 3);
    expect(groups).toHaveLength(3);
    for (const { name, genes, samples } of groups) {
      const cells = await page.locator('tbody tr', { hasText: name }).first().locator('td').allInnerTexts();
      expect(cells).toEqual(expect.arrayContaining([name, number(genes.length), number(samples.length)]));
    }
  }
  await app.go('Decomposition');
  const { samples, components, activities } = cohort.cli('decompose', matrix);
  const table = page
    .locator('exprism-table', { has: page.getByRole('columnheader', { name: components[0], exact: true }) })
    .first();
  const shown = await table.locator('tbody tr', { hasText: samples[0] }).locator('td').allInnerTexts();
  expect(shown).toEqual(expect.arrayContaining(activities[0].map(number)));
  const saved = tsvParse((await app.download(table.getByRole('button', { name: /^Download/ }))).buffer.toString());
  expect(saved.map((row) => components.map((name) => Number(row[name])))).toEqual(activities);
}

for (const isolate of [true, false]) {
  test.describe(isolate ? 'with isolation' : 'without isolation', () => {
    let server;
    test.beforeAll(async () => {
      server = await serveFolder(siteFolder, { isolate });
    });
    test.afterAll(() => server.close());
    test.beforeEach(async ({ page }) => {
      await page.goto(server.url);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolate);
    });

    test('the three methods show the right numbers', ({ page }) => checkMethods(new App(page), cohort.files[0]));

    test('a long analysis can be cancelled, and the data stay', async ({ page }) => {
      const app = new App(page);
      await app.upload(cohort.files[0]);
      const choosing = page.waitForEvent('filechooser');
      await app.button('Add files').click();
      await (await choosing).setFiles(textFile('slow.json', endlessRecipe));
      await expect(page.getByText('Searching for large averages').first()).toBeVisible();
      await app.button('Cancel').first().click();
      await expect(page.getByText('Cancelled. Your data is still loaded.').first()).toBeVisible();
      await app.go('Quality');
      await expect(page.locator('.finding').first()).toContainText('no value is missing');
    });
  });
}

test('a real cohort goes through all three methods', async ({ app }) => {
  needsRealData();
  await checkMethods(app, realData('scanb/expression.tsv.gz'));
});

test('every page works, fits 1024 px and has no serious accessibility finding', async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1024, height: 800 });
  const check = async (place) => {
    await expect(page.getByRole('alert'), place).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBeLessThanOrEqual(1024);
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .setLegacyMode()
      .analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
        place,
      )
      .toEqual([]);
  };
  await check('the empty page');
  await app.example();
  await expect(page.getByText('Simulated data', { exact: true })).toBeVisible();
  for (const [index, title] of (await app.pageTitles()).entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await app.go(title);
    await check(title);
  }
});

test('the keyboard alone reaches a result', async ({ app, page }) => {
  const tabTo = async (name, keys) => {
    const target = app.button(name).first();
    for (let presses = 0; presses < 40 && !(await target.evaluate((button) => button.matches(':focus'))); presses++)
      await page.keyboard.press(keys);
    await page.keyboard.press('Enter');
    await app.settled();
  };
  await tabTo("Try Golub's leukaemia cohort", 'Tab');
  await expect(page.getByRole('heading', { name: 'Overview', level: 1 })).toBeFocused();
  await tabTo('Biclusters', 'Shift+Tab');
  await expect(page.getByRole('heading', { name: 'Biclusters', level: 1 })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Data', level: 1 })).toBeVisible();
});

test('a selection becomes a group, or the working cohort', async ({ app, page }) => {
  await app.upload(...cohort.files);
  await app.button('Analyse everything').click();
  await app.settled();
  const basal = cohort
    .cli('inspect', 'expression.tsv', '--clinical', 'clinical.tsv')
    .clinical.subtype.filter((name) => name === 'Basal').length;
  const selectBasal = () =>
    page
      .locator('exprism-figure text', { hasText: /^Basal$/ })
      .first()
      .click();
  await selectBasal();
  await expect(page.getByText(`${basal} samples selected`)).toBeVisible();
  await app.button('Keep as a group').click();
  await app.go('Survival');
  await page.getByRole('combobox', { name: 'Groups' }).selectOption({ label: 'Your groups' });
  await expect(page.locator('tbody tr', { hasText: 'Basal' }).first()).toContainText(String(basal));

  await app.go('Overview');
  await selectBasal();
  await app.button('Analyse only these').click();
  await expect(page.getByRole('banner')).toContainText(`× ${basal} samples`);
  await app.go('Report');
  const recipe = await app.download(app.button('Save the recipe'));
  for (const sample of cohort.cli('inspect', 'expression.tsv').samples)
    expect(recipe.buffer.toString()).not.toContain(sample);
});

test('figures are saved at the chosen size, and names stay text everywhere', async ({ app, page }) => {
  const name = '<img src=x onerror=alert(1)>&"';
  const { samples } = cohort.cli('inspect', 'expression.tsv');
  const rows = samples.map((sample, index) => [sample, index + 1, index % 2, index % 3 ? name : '=1+1'].join('\t'));
  writeFileSync(join(cohort.folder, 'hostile.tsv'), ['sample\tos_days\tos_event\tarm', ...rows].join('\n'));
  await app.upload(cohort.files[0], join(cohort.folder, 'hostile.tsv'));
  await app.go('Survival');
  await page.getByRole('combobox', { name: 'Groups' }).selectOption({ label: 'arm' });
  await expect(page.getByRole('cell', { name })).toBeVisible();

  const exported = async (format) => {
    await app.button('Export').first().click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Width').fill('127');
    await dialog.getByLabel('Height').fill('127');
    return (await app.download(dialog.getByRole('button', { name: format }))).buffer;
  };
  const inspect = ([text, type]) => {
    const parsed = new DOMParser().parseFromString(text, type);
    const root = parsed.documentElement;
    return {
      faults: parsed.querySelectorAll('img, script, parsererror').length,
      text: root.textContent,
      size: [root.getAttribute('width'), root.getAttribute('height')],
    };
  };
  const svg = await page.evaluate(inspect, [(await exported('SVG')).toString(), 'image/svg+xml']);
  expect(svg).toEqual({ faults: 0, text: expect.stringContaining('<img src'), size: ['480', '480'] });
  const png = await exported('PNG');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1500, 1500]);
  expect((await exported('Table')).toString()).toContain("'=1+1");

  await app.go('Report');
  const report = (await app.download(app.button('Save the report'))).buffer.toString();
  expect(await page.evaluate(inspect, [report, 'text/html'])).toMatchObject({
    faults: 0,
    text: expect.stringContaining(name),
  });
  expect(report).not.toMatch(/(src|href)="(?!#|data:)/);
});
