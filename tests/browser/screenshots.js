// Follows docs/tutorial.md in the built site, and saves its pictures and the README's in docs/images.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import png from 'upng-js';
import { findBrowser } from '../../scripts/browsers.ts';
import { fail, root } from '../../scripts/environments.mjs';
import { serveFolder } from '../../web/cli/server.ts';
import { scratchFolder } from './support/cohort.js';
import { App, siteFolder } from './support/site.js';

const folder = scratchFolder();
const server = await serveFolder(siteFolder);
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
// High enough that nothing scrolls under the top bar.
const page = await browser.newPage({ viewport: { width: 1160, height: 2600 }, serviceWorkers: 'block' });
page.setDefaultTimeout(120_000);
const app = new App(page);
let seen = '';

/** Saves, in 256 colours, from the top of one part of the page (or of the whole) to the bottom of another. */
async function shoot(name, first, last) {
  await app.settled();
  await page.mouse.move(0, 0);
  const margin = 10;
  const [top, bottom, main] = await Promise.all([first, last, page.locator('main')].map((part) => part?.boundingBox()));
  if (!bottom || !main) throw new Error(`The parts of ${name} are not shown.`);
  const [x, y] = top ? [main.x, top.y - margin] : [0, 0];
  const clip = { x, y, width: main.x + main.width - x, height: bottom.y + bottom.height + margin - y };
  const image = png.decode(new Uint8Array(await page.screenshot({ clip })).buffer);
  const small = png.encode(png.toRGBA8(image), image.width, image.height, 256);
  writeFileSync(join(root, `docs/images/${name}.png`), new Uint8Array(small));
}

const card = (title) => page.locator('.card', { has: page.getByRole('heading', { name: title }) }).last();

async function open(title) {
  seen += await page.locator('body').ariaSnapshot();
  await app.go(title);
}

const filesOf = (cohort) => ['expression', 'clinical'].map((role) => join(folder, `simulated-${cohort}-${role}.tsv`));

try {
  await page.goto(`${server.url}manual/tutorial.html`);
  await page.getByRole('button', { name: 'Make the four files' }).click();
  for (const path of ['discovery', 'validation'].flatMap(filesOf)) {
    const link = page.getByRole('link', { name: path.slice(folder.length + 1) });
    writeFileSync(path, (await app.download(link)).buffer);
  }

  await page.goto(server.url);
  await app.upload(...filesOf('discovery'));
  await shoot('data', undefined, page.locator('.card', { hasText: 'matched a row' }));

  await open('Quality');
  await shoot('quality', page.locator('.finding').first(), card('Principal components'));

  await open('Overview');
  await shoot('overview', undefined, page.locator('.findings > li').first());

  await open('Subtypes');
  await shoot('classes', page.locator('.finding').first(), card(/^The classes/));
  await shoot('markers', card(/^Marker genes/), card(/^Marker genes/));

  await open('Survival');
  await app.choose('Groups', { label: 'Classes' });
  await page.getByLabel('Confidence intervals').uncheck();
  await shoot('survival', page.locator('.finding').first(), page.locator('exprism-figure').first());
  await app.button('Export').first().click();
  seen += await page.getByRole('dialog').ariaSnapshot();
  await app.download(app.button('PDF'));
  await page.keyboard.press('Escape');

  await open('Replication');
  const choosing = page.waitForEvent('filechooser');
  await app.button('Test it on another cohort…').click();
  await (await choosing).setFiles(filesOf('validation'));
  await card('Do the associations replicate?').getByPlaceholder('Search').fill('survival');
  await shoot('coherence', page.locator('.finding').last(), card('Do the genes still move together?'));
  await shoot('replication', card('Do the associations replicate?'), card('Do the associations replicate?'));

  await open('Report');
  seen += await page.locator('body').ariaSnapshot();
} finally {
  await browser.close();
  await server.close();
}

// The tutorial sets controls in bold, and quotes what the page says.
const tutorial = readFileSync(join(root, 'docs/tutorial.md'), 'utf8').replace(/\s+/g, ' ');
const named = [...tutorial.matchAll(/\*\*(.+?)\*\*|“(.+?)”/g)].map(([, control, quote]) => control ?? quote ?? '');
const missing = named.filter((text) => !seen.includes(text));
if (missing.length > 0) fail(`The tutorial names what the page does not show: ${missing.join('; ')}`);
