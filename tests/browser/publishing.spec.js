// What leaves the page: figures as files, and printed pages.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { serveFolder } from '../../web/cli/server.ts';
import { scratchFolder, simulatedFolder } from './support/cohort.js';
import { App, expect, test } from './support/site.js';

let cohort;
test.beforeAll(() => {
  cohort = simulatedFolder({ samples: 60, genes: 400 });
});

test('a figure is saved as PDF, as PNG with its resolution, and as valid SVG whatever its names hold', async ({
  app,
  page,
}) => {
  const named = join(cohort.folder, 'named.tsv');
  writeFileSync(
    named,
    readFileSync(cohort.files[1], 'utf8').replaceAll('Basal', 'β ≥ 1').replaceAll('LumA', 'Lum\x0bA'),
  );
  await app.upload(named);
  await app.go('Survival');
  await app.choose('Groups', { label: 'subtype' });
  const dialog = page.getByRole('dialog');
  const exported = async (format) => {
    await app.button('Export').first().click();
    await dialog.getByLabel('Width').fill('127');
    return (await app.download(dialog.getByRole('button', { name: format }))).buffer;
  };
  const png = decode(await exported('PNG'), { checkCrc: true });
  expect([png.width, png.resolution]).toEqual([1500, { x: 11811, y: 11811, unit: 1 }]);
  const faults = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('parsererror').length;
  expect(await page.evaluate(faults, (await exported('SVG')).toString())).toBe(0);

  const pdf = await exported('PDF');
  if (process.env.EXPRISM_GALLERY) writeFileSync(join(process.env.EXPRISM_GALLERY, 'curves.pdf'), pdf);
  const text = pdf.toString('latin1');
  expect(Number(/MediaBox \[0 0 ([\d.]+)/.exec(text)[1])).toBeCloseTo(360, 0);
  expect(text).toContain('/FontFile2');
});

test('a view and a study, downloaded as pages, work on a plain host', async ({ app, page, context }) => {
  await app.upload(...cohort.files, join(cohort.folder, 'methylation.tsv'));
  await app.go('Survival');
  await app.choose('Groups', { label: 'ER' });
  const finding = await app.finding();
  await app.button('Embed').click();
  await expect(page.getByRole('dialog')).toContainText('holds those patient data');

  const visitor = new App(await context.newPage());
  for (const [button, data] of [
    ['Download as a page', ['clinical.tsv', 'expression.tsv']],
    ['Download the study as a page', ['study.exprism']],
  ]) {
    const entries = unzipSync((await app.download(app.button(button))).buffer);
    expect(
      Object.keys(entries)
        .filter((name) => !name.startsWith('exprism/'))
        .sort(),
    ).toEqual([...data, 'index.html'].sort());
    const folder = scratchFolder();
    for (const [name, bytes] of Object.entries(entries)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const host = await serveFolder(folder, { isolate: false });
    await visitor.page.goto(host.url);
    if (data.length === 1) await visitor.go('Survival');
    await expect(visitor.page.locator('.finding').first()).toHaveText(finding);
    await host.close();
  }
});

test('the report fits the width of A4, and a dark page prints dark on white', async ({ app, page, context }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.upload(...cohort.files);
  for (const title of ['Overview', 'Pathways', 'Marker genes', 'Report']) await app.go(title);
  const paper = await context.newPage();
  await paper.setContent((await app.download(app.button('Save the report'))).buffer.toString());
  if (process.env.EXPRISM_GALLERY)
    await paper.pdf({ path: join(process.env.EXPRISM_GALLERY, 'report.pdf'), format: 'A4' });
  // 210 mm less the margins.
  await paper.setViewportSize({ width: 657, height: 900 });
  await paper.emulateMedia({ media: 'print' });
  expect(await paper.evaluate(() => document.documentElement.scrollWidth)).toBe(657);

  await app.go('One patient');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.finding').first()).toHaveCSS('color', 'rgb(27, 34, 48)');
  await expect(page.locator('exprism-figure svg').first()).toHaveAttribute('color', '#1b2230');
});

test('one thread does the work where the threaded module cannot start', async ({ site, page, context }) => {
  await context.route('**/threaded.wasm', (route) =>
    route.fulfill({ body: 'refused', contentType: 'application/wasm' }),
  );
  await page.goto(site);
  await new App(page).upload(cohort.files[0]);
  await expect(page.getByRole('banner')).toContainText('× 60 samples');
});
