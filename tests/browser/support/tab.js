// The application in a tab of other-browsers.js. Neither driver looks into shadow roots, so the page does the looking.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { whenIdle } from './idle.js';

/** Runs in the page. */
function equip() {
  const elementsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...elementsIn(each.shadowRoot)] : each,
    );
  const workbench = document.querySelector('exprism-workbench');
  const picker = Object.assign(document.createElement('input'), { id: 'picker', type: 'file', multiple: true });
  picker.style.cssText = 'position: fixed; inset: auto 0 0 auto; width: 1px; height: 1px';
  document.body.append(picker);
  const all = (selector) =>
    elementsIn(document).filter((each) => each.matches(selector) && each.getClientRects().length > 0);
  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  globalThis.confirm = () => true;
  globalThis.driven = {
    workbench,
    picker,
    all,
    errors,
    press(text, selector = 'button') {
      const button = all(selector).find((each) => each.textContent.trim() === text && !each.disabled);
      if (!button)
        throw new Error(
          `There is no button "${text}". ${all('.bar, h1, [role=alert]').map((each) => each.textContent)}`,
        );
      button.click();
    },
    /** Takes the next download, in place of the browser's own dialog. */
    nextDownload: () =>
      new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(fetch(this.href).then(async (response) => new File([await response.blob()], this.download)));
        };
      }),
  };
}

export class TabApp {
  constructor(tab, name) {
    this.tab = tab;
    this.name = name;
  }

  async open(url) {
    await this.tab.goto(url);
    await this.tab.evaluate(() => customElements.whenDefined('exprism-workbench').then(() => true));
    await this.tab.evaluate(equip);
    await this.settled();
  }

  /** Fails on any uncaught error so far. */
  async settled() {
    await this.tab.evaluate(whenIdle);
    expect(await this.tab.evaluate(() => driven.errors)).toEqual([]);
  }

  texts(selector) {
    return this.tab.evaluate((wanted) => driven.all(wanted).map((each) => each.textContent.trim()), selector);
  }

  async press(text, selector = 'button') {
    await this.tab.evaluate((...button) => driven.press(...button), text, selector);
    await this.settled();
  }

  go(title) {
    return this.press(title, 'nav button');
  }

  async upload(...paths) {
    await this.tab.choose('#picker', paths);
    await this.tab.evaluate(async () => {
      await driven.workbench.open([...driven.picker.files]);
      driven.picker.value = '';
    });
    await this.settled();
  }

  /** Presses a button that saves a file, and returns the file's bytes. */
  async download(text) {
    const dataUrl = await this.tab.evaluate(async (label) => {
      const saving = driven.nextDownload();
      driven.press(label);
      const reader = new FileReader();
      reader.readAsDataURL(await saving);
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      return reader.result;
    }, text);
    await this.settled();
    return Buffer.from(dataUrl.split(',')[1], 'base64');
  }

  /** Only if $EXPRISM_GALLERY names a folder for it. */
  async screenshot(title) {
    const folder = process.env.EXPRISM_GALLERY;
    if (folder) writeFileSync(join(folder, `${this.name} ${title}.png`), await this.tab.screenshot());
  }
}
