// Runs a job in a new page of a browser. It takes and gives what `inNode` does.
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.ts';
import { root } from '../../scripts/environments.mjs';
import { serveFolder } from '../../web/cli/server.ts';
import { openFirefox, openWebKit } from '../browser/support/other-browsers.js';

async function openChromium() {
  const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    choose: (selector, paths) => page.locator(selector).setInputFiles(paths),
    close: () => browser.close(),
  };
}

const openers = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };

export async function inBrowser(browser, { name, paths, threads }) {
  const tab = await openers[browser]();
  const server = await serveFolder(root, { isolate: threads > 1 });
  try {
    await tab.goto(`${server.url}tests/bench/page.html`);
    for (const [role, path] of Object.entries(paths)) {
      await tab.choose('input', [path]);
      await tab.evaluate((role) => {
        const input = document.querySelector('input');
        globalThis.files = { ...globalThis.files, [role]: input.files[0] };
        input.value = '';
      }, role);
    }
    // As text, since WebDriver and BiDi each change some values on the way.
    const measured = await tab.evaluate(
      async (request) => {
        const { measureFirstCall } = await import(`${location.origin}/tests/bench/in-page.js`);
        return JSON.stringify(await measureFirstCall(request, globalThis.files));
      },
      { name, threads },
    );
    return JSON.parse(measured);
  } finally {
    await server.close();
    await tab.close();
  }
}
