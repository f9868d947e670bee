// Runs a job in Firefox or in WebKit. Each takes and gives what `inChromium` does.
import { root } from '../../scripts/environments.mjs';
import { serveFolder } from '../../web/cli/server.ts';
import { openFirefox, openWebKit } from '../browser/support/other-browsers.js';

async function inTab(open, { name, paths, threads }) {
  const tab = await open();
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

export const inFirefox = (request) => inTab(openFirefox, request);
export const inWebKit = (request) => inTab(openWebKit, request);
