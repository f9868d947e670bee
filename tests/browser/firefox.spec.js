import { launch } from 'puppeteer-core';
import { findBrowser } from '../../scripts/browsers.ts';
import { serveFolder } from '../../web/cli/server.ts';
import { simulatedFolder } from './support/cohort.js';
import { expect, siteFolder, test } from './support/site.js';

// Playwright drives only its own patched Firefox; Puppeteer drives the one that people have.
test('the main path works in Firefox, with threads from the service worker', async () => {
  const { cli } = simulatedFolder();
  const server = await serveFolder(siteFolder, { isolate: false });
  const browser = await launch({ browser: 'firefox', executablePath: findBrowser('firefox') });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1360, height: 900 });
    await page.goto(server.url).catch(() => {});
    await expect.poll(() => page.evaluate(() => crossOriginIsolated).catch(() => false)).toBe(true);
    const click = (text) => page.locator(`>>> button::-p-text(${text})`).setTimeout(120_000).click();
    const textOf = async (selector) =>
      (await page.waitForSelector(`>>> ${selector}`, { timeout: 120_000 })).evaluate((node) => node.textContent);

    const expression = cli('inspect', 'expression.tsv', '--values');
    const rows = [
      ['gene', ...expression.samples],
      ...expression.genes.map((gene, index) => [gene, ...expression.values[index]]),
    ];
    await page.waitForSelector('>>> exprism-welcome');
    await page.evaluate(
      (text) => document.querySelector('exprism-workbench').open([new File([text], 'expression.csv')]),
      rows.join('\n'),
    );
    await click('Analyse everything');
    const map = await textOf('exprism-figure >>> svg');
    for (const { name } of cli('findings', 'expression.tsv').findings.slice(0, 3)) expect(map).toContain(name);
    await click('Report');
    expect(await textOf('p.methods')).toContain('expression.csv (SHA-256');
  } finally {
    await browser.close();
    await server.close();
  }
});
