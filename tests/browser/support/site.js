import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serveFolder } from '../../../web/cli/server.ts';
import { whenIdle } from './idle.js';

export { expect };

export const siteFolder = new URL('../../../dist/site/', import.meta.url);
export const realData = (path) => join(process.env.EXPRISM_DATA ?? '', path);
export const needsRealData = () => test.skip(!process.env.EXPRISM_DATA, 'EXPRISM_DATA is not set');

/** A file for `upload`, from text. */
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The application as a reader drives it. */
export class App {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Takes paths, or the results of `textFile`. */
  async upload(...files) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.page
      .getByRole('button', { name: /^(Choose|Add) files$/ })
      .first()
      .click();
    await (await choosing).setFiles(files);
    await this.settled();
  }

  /** The simulated cohort. Opened at another page, by its id, it costs none of the overview's analyses. */
  async example(pageId) {
    if (pageId)
      await this.page.locator('exprism-workbench').evaluate((app, id) => app.openExample('simulated', id), pageId);
    else await this.button('Try a simulated breast cohort').click();
    await this.settled();
  }

  async choose(label, option) {
    await this.page.getByRole('combobox', { name: label, exact: true }).selectOption(option);
    await this.settled();
  }

  /** The sentence that leads the open page. */
  async finding() {
    await this.settled();
    return this.page.locator('.finding').first().innerText();
  }

  /** The report's text, and the recipe. */
  async report() {
    await this.go('Report');
    const html = (await this.download(this.button('Save the report'))).buffer.toString();
    const text = await this.page.evaluate(
      (markup) => new DOMParser().parseFromString(markup, 'text/html').body.textContent,
      html,
    );
    return { text, recipe: await this.download(this.button('Save the recipe')) };
  }

  pageTitles() {
    return this.page.getByRole('navigation').getByRole('button').allInnerTexts();
  }

  /** Opens a page by its title in the navigation, and waits for its results. */
  async go(title) {
    await this.page.getByRole('navigation').getByRole('button', { name: title, exact: true }).click();
    await this.settled();
  }

  settled() {
    return this.page.evaluate(whenIdle);
  }

  /** Clicks something that saves a file, and returns the file in the form that `upload` takes. */
  async download(locator) {
    const saving = this.page.waitForEvent('download');
    await locator.click();
    const saved = await saving;
    return {
      name: saved.suggestedFilename(),
      mimeType: 'application/octet-stream',
      buffer: await readFile(await saved.path()),
    };
  }
}

/** `site` is the built site's address, with threads. `app` has it open, and fails the test on any uncaught error. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveFolder(siteFolder, {
        base: '/any/path/',
        headers: { 'Access-Control-Allow-Origin': '*' },
      });
      await use(server.url);
      await server.close();
    },
    { scope: 'worker' },
  ],
  async app({ page, site }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(site);
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
