import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseHTML } from 'linkedom';
import { serveFolder } from '../../web/cli/server.ts';
import { siteHeaders } from '../../web/engine/hosting.ts';
import { expectAccessible } from './support/lesson.js';
import { expect, siteFolder, test } from './support/site.js';

const cwd = fileURLToPath(siteFolder);

test('every link, image and anchor of the manual leads somewhere, as do the links to it', () => {
  const site = 'https://site.invalid/any/path/';
  const files = new Set(globSync('**', { cwd }).map((file) => site + file));
  const documents = new Map(
    globSync('manual/**/*.html', { cwd }).map((file) => [
      site + file,
      parseHTML(readFileSync(cwd + file, 'utf8')).document,
    ]),
  );
  const withinManual = [...documents].flatMap(([address, document]) =>
    [...document.querySelectorAll('a:not([href^="https:"]), link, [src]')].map((element) => [
      address,
      element.getAttribute('href') ?? element.getAttribute('src'),
    ]),
  );
  const fromPages = globSync('web/analyses/*/definition.ts').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/manual: '(.*)'/g)].map(([, part]) => [site, `manual/${part}`]),
  );
  expect(fromPages.length).toBeGreaterThan(15);
  const fromLessons = globSync('web/learn/**/*.ts').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/"(\.\.\/manual\/.+?\.html.*?)"/g)].map(([, to]) => [`${site}learn/`, to]),
  );
  const broken = [...withinManual, ...fromPages, ...fromLessons].filter(([from, to]) => {
    const [address, anchor] = new URL(to, from).href.split('#');
    return !files.has(address) || (anchor && !documents.get(address)?.getElementById(decodeURIComponent(anchor)));
  });
  expect(broken).toEqual([]);
  expect(readFileSync(`${cwd}elements.json`, 'utf8')).not.toContain('manual');
});

test.describe('under the security policy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the manual opens from the application, and searches and draws offline', async ({ page, context }) => {
    const server = await serveFolder(siteFolder, { base: '/any/path/', headers: siteHeaders });
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    context.on(
      'request',
      (request) => /^(blob:|data:|http:\/\/localhost)/.test(request.url()) || problems.push(request.url()),
    );
    await page.goto(server.url);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('manual/search.json')))).toBe(true);
    await server.close();

    const opening = context.waitForEvent('page');
    await page.getByRole('link', { name: 'Follow the tutorial' }).click();
    const manual = await opening;
    await manual.getByRole('button', { name: 'Make the four files' }).click();
    await expect(manual.getByRole('link', { name: 'validation-clinical.tsv' })).toBeVisible();
    await expectAccessible(manual);

    await manual.getByRole('searchbox').fill('kaplan meie');
    await manual
      .getByRole('link', { name: /^Survival and response(?! ›)/ })
      .first()
      .click();
    await expect(manual).toHaveURL(`${server.url}manual/methods/survival.html`);
    await manual.locator('.live').scrollIntoViewIfNeeded();
    await expect(manual.locator('.live exprism-figure svg').first()).toContainText('Basal');
    expect(problems).toEqual([]);
  });
});
