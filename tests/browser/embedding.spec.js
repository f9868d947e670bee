import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from '../../scripts/environments.mjs';
import { serveFolder } from '../../web/cli/server.ts';
import { simulatedFolder } from './support/cohort.js';
import { App, expect, siteFolder, test } from './support/site.js';

const examplesIn = (language) =>
  [...readFileSync('docs/embedding.md', 'utf8').matchAll(new RegExp(`\`{3}${language}\n(.*?)\`{3}`, 'gs'))].map(
    (match) => match[1],
  );
const [firstExample, inlineExample] = examplesIn('html');
const recording = `
  window.events = [];
  for (const type of ['exprism-result', 'exprism-selection']) addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
`;

let cohort;
let library;
let host;
let isolatedHost;

test.beforeAll(async () => {
  cohort = simulatedFolder({ samples: 100, genes: 800 });
  library = await serveFolder(siteFolder, { isolate: false, headers: { 'Access-Control-Allow-Origin': '*' } });
  host = await serveFolder(cohort.folder, { isolate: false });
  isolatedHost = await serveFolder(cohort.folder);
});
test.afterAll(() => Promise.all([library, host, isolatedHost].map((server) => server.close())));

function hostPage(name, body) {
  const script = `<script type="module" src="${library.url}elements.js"></script>`;
  writeFileSync(
    join(cohort.folder, name),
    `<!doctype html><meta charset="utf-8"><title>Host</title><script>${recording}</script>${script}${body}`,
  );
  return name;
}

const resultOf = async (page, command) =>
  (
    await (
      await page.waitForFunction((wanted) => events.find((event) => event.command === wanted), command)
    ).jsonValue()
  ).result;

test.describe('from a second origin', () => {
  test.use({ serviceWorkers: 'allow' });

  test('elements start in view, share a worker, keep to themselves and free their memory', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    const body = `<style>:root { --exprism-ink: rgb(90, 10, 10) } h2, td { color: lime !important }</style><button>Host</button>
      ${inlineExample}<div style="height: 4000px"></div>
      <exprism-survival clinical="clinical.tsv" groups="subtype"></exprism-survival>
      <exprism-contexts src="expression.tsv"></exprism-contexts><exprism-biclusters src="expression.tsv"></exprism-biclusters>`;
    await page.goto(host.url + hostPage('plain.html', body));

    const { weights } = await resultOf(page, 'decompose');
    expect(Object.values(weights.values)).toEqual([expect.closeTo(7 / 3, 9), expect.closeTo(1 / 3, 9)]);
    expect(await page.locator('exprism-survival').evaluate((element) => element.shadowRoot.childElementCount)).toBe(0);

    const expected = {
      survival: cohort.cli('survival', 'clinical.tsv', '--by', 'subtype'),
      contexts: cohort.cli('contexts', 'expression.tsv'),
      biclusters: cohort.cli('biclusters', 'expression.tsv'),
    };
    for (const [command, field] of [
      ['survival', 'logRank'],
      ['contexts', 'contexts'],
      ['biclusters', 'biclusters'],
    ]) {
      await page.locator(`exprism-${command}`).evaluate((element) => element.scrollIntoView());
      // What all the groups share is printed once, beside them.
      const { population, universe, [field]: printed } = expected[command];
      const whole = Array.isArray(printed) ? printed.map((group) => ({ ...group, population, universe })) : printed;
      expect((await resultOf(page, command))[field]).toEqual(whole);
      await new App(page).settled();
    }
    // The worker that compresses pictures ends once they are drawn.
    await expect.poll(() => page.workers().length).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await expect(page.locator('exprism-survival h2').first()).toHaveCSS('color', 'rgb(90, 10, 10)');
    await expect(page.getByRole('button', { name: 'Host' })).toHaveCSS('cursor', 'default');
    expect(
      await page.evaluate(async () => [document.styleSheets.length, await navigator.serviceWorker.getRegistrations()]),
    ).toEqual([1, []]);

    const embed = await page.locator('exprism-lasso-path exprism-embed').elementHandle();
    const held = () =>
      embed.evaluate(async ({ providedSession }) => (await providedSession.engine.memory()).heldObjects);
    const before = await held();
    await page.locator('exprism-contexts').evaluate((element) => element.remove());
    await expect.poll(held).toBeLessThan(before);
    await page.evaluate(() => document.body.replaceChildren());
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('an isolated page gets threads, and selections are announced', async ({ page }) => {
    await page.goto(
      isolatedHost.url +
        hostPage('isolated.html', '<exprism-overview src="expression.tsv" clinical="clinical.tsv"></exprism-overview>'),
    );
    const label = page.locator('exprism-figure text', { hasText: /^Basal$/ }).first();
    await label.waitFor();
    await new App(page).settled();
    await label.click();
    const selection = await page.evaluate(() => events.find(({ type }) => type === 'exprism-selection'));
    const { samples, clinical } = cohort.cli('inspect', 'expression.tsv', '--clinical', 'clinical.tsv');
    expect(selection.samples).toEqual(samples.filter((_, index) => clinical.subtype[index] === 'Basal'));
    expect(await page.locator('exprism-embed').evaluate(({ providedSession }) => providedSession.engine.threads)).toBe(
      Math.min(8, await page.evaluate(() => navigator.hardwareConcurrency)),
    );
  });

  test('groups may be a column of many levels, and a column that is absent is an error', async ({ page }) => {
    const rows = Array.from(
      { length: 60 },
      (_, row) => `p${row},${row + 1},${row % 7 > 0 ? 1 : 0},site ${row % 15},${row % 2}`,
    );
    const table = `<script type="text/csv" data-role="clinical">id,time,status,site,arm\n${rows.join('\n')}</script>`;
    const elements = ['site', 'centre'].map(
      (column) => `<exprism-survival groups="${column}">${table}</exprism-survival>`,
    );
    await page.goto(host.url + hostPage('levels.html', elements.join('')));
    expect((await resultOf(page, 'survival')).groups).toHaveLength(15);
    await page.locator('[groups=centre]').scrollIntoViewIfNeeded();
    await expect(page.locator('[groups=centre]').getByRole('alert')).toContainText('centre');
  });

  test("in a cross-site frame, elements take the reader's file or a table, and report a wrong address", async ({
    page,
  }) => {
    const rows = ['id,months,dead,arm', 'a,1,1,x', 'b,2,1,x', 'c,3,1,y', 'd,4,0,y'].map(
      (row) => `<tr><td>${row.replaceAll(',', '<td>')}`,
    );
    hostPage(
      'inner.html',
      `<exprism-contexts></exprism-contexts><exprism-biclusters src="absent.tsv"></exprism-biclusters>
      <exprism-survival groups="arm" options='{"time": "months", "event": "dead"}'><table data-role="clinical">${rows.join('')}</table></exprism-survival>
      <exprism-app example="golub"></exprism-app>`,
    );
    writeFileSync(
      join(cohort.folder, 'outer.html'),
      `<iframe src="${host.url.replace('localhost', '127.0.0.1')}inner.html" width="1100" height="6000"></iframe>`,
    );
    await page.goto(`${host.url}outer.html`);
    const frame = page.frames()[1];
    await expect(frame.getByRole('alert')).toHaveText('absent.tsv could not be loaded (status 404).');
    expect((await resultOf(frame, 'survival')).groups).toMatchObject([
      { name: 'x', n: 2, events: 2 },
      { name: 'y', n: 2, events: 1 },
    ]);

    const choosing = page.waitForEvent('filechooser');
    await frame.locator('exprism-contexts').getByRole('button', { name: 'Choose files' }).click();
    await (await choosing).setFiles(cohort.files[0]);
    await expect(frame.locator('exprism-contexts .finding').first()).toContainText('context');
    await frame.locator('exprism-app').scrollIntoViewIfNeeded();
    await expect(frame.locator('exprism-app').getByText('What the cohort is made of')).toBeVisible();
  });
});

/** Writes a project from the manual's settings, builds it, and opens its first page. */
async function openBuiltSite(page, [generator, ...flags], { files, site, data }) {
  const project = join(cohort.folder, generator);
  cpSync(siteFolder, join(project, site), { recursive: true });
  for (const name of ['expression.tsv', 'clinical.tsv']) cpSync(join(cohort.folder, name), join(project, data, name));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  execFileSync(join(environment('toolchain/site-generators.yml'), 'bin', generator), flags, { cwd: project });
  await page.addInitScript(recording);
  await page.goto(`${host.url}${generator}/site/`);
}

async function checkSurvival(page) {
  await page.locator('exprism-survival').scrollIntoViewIfNeeded();
  expect((await resultOf(page, 'survival')).logRank).toEqual(
    cohort.cli('survival', 'clinical.tsv', '--by', 'subtype').logRank,
  );
  await expect(page.locator('exprism-survival exprism-figure').first()).toContainText('Number at risk');
}

test.describe('in a built site', () => {
  // One after the other, since the first installs the generators.
  test.describe.configure({ mode: 'default', timeout: 540_000 });

  test("the manual's example works with MkDocs", async ({ page }) => {
    const files = {
      'mkdocs.yml': `site_name: Manual\ntheme:\n  name: mkdocs\n  highlightjs: false\n${examplesIn('yaml')[0]}`,
      'docs/index.md': `# Results\n\n${firstExample.replace(/<script.*\n/, '')}`,
    };
    await openBuiltSite(page, ['mkdocs', 'build', '--quiet', '--strict'], {
      files,
      site: 'docs/exprism',
      data: 'docs',
    });
    expect((await resultOf(page, 'biclusters')).biclusters.length).toBeGreaterThan(2);
    await new App(page).settled();
    await checkSurvival(page);
  });

  test("the manual's example works with Sphinx", async ({ page }) => {
    const files = { 'conf.py': examplesIn('python')[0], 'index.rst': `Results\n=======\n\n${examplesIn('rst')[0]}` };
    const command = ['sphinx-build', '--quiet', '--fail-on-warning', '.', 'site'];
    await openBuiltSite(page, command, { files, site: '_static/exprism', data: 'data' });
    await checkSurvival(page);
  });
});
