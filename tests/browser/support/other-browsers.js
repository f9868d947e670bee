// Firefox and WebKit as people have them; Playwright drives only its own patched builds of these.
// Each opens as one tab: { goto(url), evaluate(fn, ...args), choose(selector, paths), screenshot(), close() }.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { encode } from 'fast-png';
import { launch } from 'puppeteer-core';
import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findBrowser } from '../../../scripts/browsers.ts';

const size = { width: 1360, height: 900 };
/** Of one script, in ms. The caller has its own, shorter limit. */
const patience = 3_600_000;

export async function openFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    defaultViewport: size,
    timeout: 120_000,
    protocolTimeout: patience,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    choose: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Xvfb keeps its screen in a file, in the X Window Dump format: a header, a palette, then blue, green, red and a pad. */
function pngOfDump(dump) {
  const [start, width, height, colours] = [0, 16, 20, 76].map((offset) => dump.readUInt32BE(offset));
  const pixels = dump.subarray(start + 12 * colours);
  const data = new Uint8Array(3 * width * height).map((_, at) => pixels[4 * Math.floor(at / 3) + 2 - (at % 3)]);
  return encode({ width, height, data, channels: 3 });
}

/** Xvfb picks a free display, and names it once it is ready. */
async function virtualScreen(folder) {
  const screen = ['-screen', '0', `${size.width}x${size.height}x24`, '-fbdir', folder];
  const server = spawn(findBrowser('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit').then(() => Promise.reject(new Error('Xvfb did not start.')));
  const [number] = await Promise.race([once(server.stdout, 'data'), ended]);
  return {
    display: `:${String(number).trim()}`,
    picture: () => pngOfDump(readFileSync(join(folder, 'Xvfb_screen0'))),
    close: () => server.kill(),
  };
}

/** `javaScriptCore` holds options of the script engine. By default it has `SharedArrayBuffer`, as in Safari. */
export async function openWebKit(javaScriptCore = {}) {
  const home = mkdtempSync(join(tmpdir(), 'exprism-webkit-'));
  const screen = await virtualScreen(home);
  const options = Object.entries({ useSharedArrayBuffer: true, ...javaScriptCore });
  const port = await findFreePort();
  const service = new DriverService(findBrowser('webkit'), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: {
      ...process.env,
      ...Object.fromEntries(options.map(([name, value]) => [`JSC_${name}`, String(value)])),
      DISPLAY: screen.display,
      HOME: home,
      NO_AT_BRIDGE: '1',
      // With no graphics card, emulating one takes several times the CPU of the analyses.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    },
  });
  const stop = async () => {
    await service.kill();
    screen.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const executor = new Executor(new HttpClient(await service.start(120_000)));
    const driver = WebDriver.createSession(executor, { timeouts: { script: patience } });
    await driver.manage().window().setRect(size);
    return {
      goto: (url) => driver.get(url),
      evaluate: (script, ...args) => driver.executeScript(script, ...args),
      choose: (selector, paths) => driver.findElement(By.css(selector)).sendKeys(paths.join('\n')),
      // The driver's own screenshots hang now and then.
      screenshot: screen.picture,
      // A driver that is stuck never answers.
      close: () => Promise.race([driver.quit(), setTimeout(20_000, null, { ref: false })]).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
