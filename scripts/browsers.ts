// Finds the browsers that the tests drive, and installs them where there are none.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installFromDebian } from './debian.ts';
import { environment, run } from './environments.mjs';

const browsers = {
  chromium: {
    // The shell has no windows or toolbars to draw, which saves a third of a short test's time.
    programs: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    debian: ['chromium-headless-shell'],
  },
  firefox: {
    programs: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    debian: ['firefox-esr'],
  },
  // Safari's engine, through its driver. It has no headless mode, and so draws on a virtual screen.
  webkit: { programs: ['WebKitWebDriver'], debian: ['webkit2gtk-driver'] },
  xvfb: { programs: ['Xvfb'], debian: ['xvfb'] },
};
type Browser = keyof typeof browsers;

/** $EXPRISM_CHROMIUM, $EXPRISM_FIREFOX and $EXPRISM_WEBKIT come first. */
export function findBrowser(browser: Browser): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/'];
  const candidates = browsers[browser].programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[`EXPRISM_${browser.toUpperCase()}`] ?? candidates.find(existsSync);
}

export const hasWebKit = () => Boolean(findBrowser('webkit') && findBrowser('xvfb'));

export function installBrowsers(): void {
  const absent = (Object.keys(browsers) as Browser[]).filter((browser) => !findBrowser(browser));
  if (absent.length === 0) return;
  if (installFromDebian(['fonts-liberation', ...absent.flatMap((browser) => browsers[browser].debian)])) return;
  if (absent.includes('chromium')) run('playwright', ['install', 'chromium']);
  if (absent.includes('firefox'))
    process.env.EXPRISM_FIREFOX = join(environment('toolchain/firefox.yml'), 'bin/firefox');
  if (!hasWebKit()) console.error('WebKit is left out: it needs WebKitWebDriver and Xvfb on the PATH.');
}
