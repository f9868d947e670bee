// For jobs that time the application itself, as a reader drives it.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.ts';
import { serveFolder } from '../../web/cli/server.ts';
import { App, siteFolder } from '../browser/support/site.js';
import { taskInWords, watchTasks } from './main-thread.js';
import { inSeconds, marked } from './report.js';

/** `longestTask()` gives the longest main-thread task since it was last called, in ms. */
export async function openApp() {
  const server = await serveFolder(siteFolder);
  const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
  const page = await browser.newPage({ viewport: { width: 1440, height: 960 } });
  await page.goto(server.url);
  return {
    app: new App(page),
    page,
    longestTask: await watchTasks(page),
    close: () => browser.close().then(() => server.close()),
  };
}

/** The peak resident memory of the tab's process: heap, scripts, compiled code and pixels. Linux only. */
async function tabBytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const statuses = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => `/proc/${id}/status`);
  const peaks = statuses.filter(existsSync).map((path) => readFileSync(path, 'utf8').match(/VmHWM:\s*(\d+)/)[1] * 1024);
  return Math.max(0, ...peaks);
}

const timeToChooseFiles = 5000;

/** Playwright's own waiting soon looks only twice a second, which would be counted as the page's time. */
async function shown(locator) {
  for (let looks = 0; looks < 1000 && !(await locator.first().isVisible()); looks++) await setTimeout(25);
  await locator.first().waitFor();
}

/** A job that times the way from dropping files to the overview, then visits the other pages and saves everything. */
export const overviewJob = (job) => ({
  inPage: true,
  threadedOnly: true,
  repeats: 1,
  async prepare() {
    const opened = await openApp();
    const choosing = opened.page.waitForEvent('filechooser');
    await opened.app.button('Choose files').click();
    await opened.page.waitForTimeout(timeToChooseFiles);
    return { ...opened, chooser: await choosing };
  },
  async run({ app, page, chooser, files }) {
    const start = performance.now();
    await chooser.setFiles(Object.values(files).map(({ path }) => path));
    await shown(app.button('Analyse everything'));
    await app.button('Analyse everything').click();
    await shown(page.locator('.first-look, .findings'));
    const firstLook = (performance.now() - start) / 1000;
    await shown(page.locator('.findings'));
    return { firstLook };
  },
  async answer({ firstLook }, { app, page, longestTask, close }) {
    await app.settled();
    const bytes = await tabBytes(page);
    const tasks = { Overview: await longestTask() };
    const seconds = {};
    const timed = async (name, action) => {
      const start = performance.now();
      await action();
      seconds[name] = (performance.now() - start) / 1000;
      tasks[name] = await longestTask();
    };
    for (const title of await app.pageTitles()) if (title !== 'Overview') await timed(title, () => app.go(title));
    for (const file of ['report', 'workspace'])
      await timed(`saving the ${file}`, () => app.download(app.button(`Save the ${file}`)));
    await close();
    return { bytes, firstLook, tasks, seconds };
  },
  remark({ firstLook, tasks, seconds }) {
    const ranked = (values) => Object.entries(values).sort((a, b) => b[1] - a[1]);
    const longestOf = (isSaving) => ranked(tasks).find(([name]) => name.startsWith('saving') === isSaving)[1];
    const slowest = ranked(seconds)
      .slice(0, 3)
      .map(([name, time]) => `${name} ${time.toFixed(1)} s`);
    return `first names after ${marked(inSeconds(firstLook), firstLook <= job.limits.firstLook)} (goal ${job.limits.firstLook} s); the longest main-thread task while analysing and on any page ${taskInWords(longestOf(false))}, while saving ${taskInWords(longestOf(true))}; slowest other steps: ${slowest.join(', ')}`;
  },
  ...job,
});
