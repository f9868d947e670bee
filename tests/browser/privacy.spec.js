import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveFolder } from '../../web/cli/server.ts';
import { scratchFolder, simulatedFolder } from './support/cohort.js';
import { App, expect, siteFolder, test } from './support/site.js';

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.map((requests) => requests.map(({ url }) => url));
  });

async function analyse(page, files) {
  const app = new App(page);
  await app.upload(...files);
  await app.go('Overview');
  const findings = await page.locator('.findings p').allInnerTexts();
  for (const title of ['Pathways', 'Report']) await app.go(title);
  await app.download(app.button('Save the report'));
  await app.download(app.button('Save the workspace'));
  return findings;
}

test('the first screen needs under 600 kB compressed', async ({ page, site }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(site, { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
  expect((await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(600_000);
});

test.describe('on a host that sets no headers', () => {
  test.use({ serviceWorkers: 'allow' });

  async function visit(page, server) {
    await page.goto(server.url);
    await page.waitForFunction(() => crossOriginIsolated);
    await expect.poll(async () => (await cachedFiles(page))[0]?.length ?? 0).toBeGreaterThan(20);
  }

  test('an analysis takes threads, asks only for static files, stores no data, and repeats offline', async ({
    page,
    context,
  }) => {
    const { files } = simulatedFolder({ samples: 60, genes: 400 });
    const server = await serveFolder(siteFolder, { isolate: false, base: '/pages/' });
    const requests = [];
    context.on('request', (request) => requests.push(request));
    await visit(page, server);
    const online = await analyse(page, files);
    expect(online.length).toBeGreaterThan(3);

    const isSiteFile = (url) =>
      url.startsWith(server.url) && !url.includes('?') && existsSync(new URL(url.slice(server.url.length), siteFolder));
    const sent = requests.filter((request) => !/^(blob|data):/.test(request.url()));
    expect(
      sent
        .filter((request) => request.method() !== 'GET' || !isSiteFile(request.url()))
        .map((request) => request.url()),
    ).toEqual([]);
    expect(sent.some((request) => request.url().endsWith('threaded.wasm'))).toBe(true);
    expect((await cachedFiles(page)).flat().filter((url) => !isSiteFile(url))).toEqual([]);
    const stored = async () => [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
    ];
    expect(await page.evaluate(stored)).toEqual([0, 0, '', []]);
    expect(page.url()).toBe(`${server.url}#report`);

    const elsewhere = await serveFolder(siteFolder, { headers: { 'Access-Control-Allow-Origin': '*' } });
    const reach = (url) =>
      fetch(url).then(
        () => 'reached',
        () => 'refused',
      );
    for (const scope of [page, page.workers()[0]]) expect(await scope.evaluate(reach, elsewhere.url)).toBe('refused');
    await elsewhere.close();

    await server.close();
    await context.setOffline(true);
    await page.reload();
    expect(await analyse(page, files)).toEqual(online);
  });

  test('a new release replaces the cached one', async ({ page }) => {
    const folder = scratchFolder();
    cpSync(siteFolder, folder, { recursive: true });
    const server = await serveFolder(folder, { isolate: false });
    await visit(page, server);

    appendFileSync(join(folder, 'index.html'), '<p>The next release</p>');
    const worker = join(folder, 'service-worker.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/"id":"\w+"/, '"id":"next"'));
    await page.reload();
    await expect(page.getByText('The next release')).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
    await server.close();
  });
});
