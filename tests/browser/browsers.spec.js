// The whole flow in Firefox and in Safari's engine, against the command line's numbers.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { hasWebKit } from '../../scripts/browsers.ts';
import { serveFolder } from '../../web/cli/server.ts';
import { endlessRecipe, scratchFolder, simulatedFolder } from './support/cohort.js';
import { openFirefox, openWebKit } from './support/other-browsers.js';
import { test as base, expect, siteFolder } from './support/site.js';
import { TabApp } from './support/tab.js';

let cohort;
let expected;

/** `start` opens the site in a tab, from a host that sets no headers. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async start({}, use, { title }) {
    const opened = [];
    await use(async (opening, folder = siteFolder) => {
      const tab = await opening;
      opened.push(tab);
      const server = await serveFolder(folder, { isolate: false });
      opened.push(server);
      // As on a second visit. A first one reloads the page, and a driver may lose a command to that.
      await tab.goto(`${server.url}licences.txt`);
      await tab.evaluate(async () => {
        await navigator.serviceWorker.register('service-worker.js');
        await navigator.serviceWorker.ready;
      });
      const app = new TabApp(tab, title);
      await app.open(server.url);
      expect(await tab.evaluate(() => crossOriginIsolated)).toBe(true);
      return app;
    });
    for (const each of opened) await each.close();
  },
});

test.beforeAll(() => {
  cohort = simulatedFolder({ samples: 60, genes: 400 });
  expected = cohort.cli('findings', 'expression.tsv', '--clinical', 'clinical.tsv').findings;
});

function written(name, content) {
  writeFileSync(join(cohort.folder, name), content);
  return join(cohort.folder, name);
}

const threadsOf = ({ tab }) => tab.evaluate(() => driven.workbench.providedSession.engine.threads);
const coresOf = ({ tab }) => tab.evaluate(() => Math.min(8, navigator.hardwareConcurrency));

async function checkFindings(app) {
  await app.go('Overview');
  expect(await app.texts('.findings h3')).toEqual(expected.map(({ name }) => name));
  const scores = await app.tab.evaluate(() =>
    driven.workbench.providedSession.pipeline.peek('findings').findings.map((each) => each.scores),
  );
  expect(scores).toEqual(expected.map((each) => each.scores));
}

/** Both leave the C++ as exceptions, which each engine unwinds in its own way. */
async function checkErrorAndCancelling(app) {
  await app.upload(written('ragged.tsv', 'gene\tA\tB\nx\t1\t2\ny\t1\nz\t1\t2'));
  expect(String(await app.texts('[role=alert]'))).toContain('line 3: the row has 2 cells');

  await app.tab.evaluate((text) => void driven.workbench.open([new File([text], 'slow.json')]), endlessRecipe);
  await expect.poll(() => app.texts('[role=status]')).toContain('Searching for large averages…');
  await app.press('Cancel');
  await app.go('Marker genes');
  await app.press('Undo');
}

async function checkPages(app) {
  for (const title of await app.texts('nav button')) {
    await app.go(title);
    await app.screenshot(title);
    expect(await app.texts('[role=alert]'), title).toEqual([]);
    const undrawn = await app.tab.evaluate(() =>
      driven.all('#picture').flatMap((each) => (each.offsetHeight > 0 ? [] : each.getAttribute('aria-label'))),
    );
    expect(undrawn, title).toEqual([]);
  }
}

async function checkSaving(app) {
  await app.go('Overview');
  const exported = (format) => app.press('Export').then(() => app.download(format));
  expect(String(await exported('SVG'))).toContain('Basal');
  expect((await exported('PDF')).toString('latin1')).toContain('/FontFile2');
  const png = decode(await exported('PNG'), { checkCrc: true });
  expect([png.width, png.resolution]).toEqual([2125, { x: 11811, y: 11811, unit: 1 }]);
  expect(png.data.some((shade, index) => index % png.channels === 0 && shade > 0 && shade < 100)).toBe(true);

  await app.go('Report');
  expect(String(await app.download('Save the report'))).toContain('expression.tsv (SHA-256');
  const workspace = written('saved.exprism', await app.download('Save the workspace'));
  await app.press('Start over');
  await app.upload(workspace);
  await checkFindings(app);
}

async function checkWholeFlow(app, threads, { everyPage = true } = {}) {
  await app.screenshot('Welcome');
  await app.upload(...cohort.files);
  expect(await threadsOf(app)).toBe(threads);
  await checkFindings(app);
  if (everyPage) await checkPages(app);
  await checkSaving(app);
  await checkErrorAndCancelling(app);
  await checkFindings(app);
}

test('Firefox', async ({ start }) => {
  const app = await start(openFirefox());
  await checkWholeFlow(app, await coresOf(app));
});

test.describe(() => {
  test.skip(!hasWebKit(), 'WebKitWebDriver and Xvfb are not on the PATH');
  // Its optimising compiler costs more than all the rest of a test, so only the first test has it.
  const quick = { useOMGJIT: false };

  test('WebKit', async ({ start }) => {
    const app = await start(openWebKit());
    await checkWholeFlow(app, await coresOf(app));
  });

  test('WebKit without SharedArrayBuffer', async ({ start }) => {
    const app = await start(openWebKit({ ...quick, useSharedArrayBuffer: false }));
    expect(await app.tab.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');
    await checkWholeFlow(app, 1, { everyPage: false });
  });

  test('WebKit when shared memory is refused, as on iOS', async ({ start }) => {
    const folder = scratchFolder();
    cpSync(siteFolder, folder, { recursive: true });
    const script = join(folder, 'assets/threaded.mjs');
    const refusal = "WebAssembly.Memory = function () { throw new RangeError('Out of memory'); };";
    writeFileSync(script, `${refusal}\n${readFileSync(script, 'utf8')}`);
    const app = await start(openWebKit(quick), folder);
    await app.upload(...cohort.files);
    expect(await threadsOf(app)).toBe(1);
    await checkFindings(app);
  });
});
