// How long the page keeps its main thread from answering, from Chromium's trace.
import { marked } from './report.js';

const limit = 50;

/** The driver's own scripts arrive as messages, and can take longer than anything that the page does. */
const isDriver = ({ args }) => /DevToolsSession/.test(JSON.stringify(args));

function longestIn(events) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const long = events.filter((event) => event.tdur > 1000 && main.has(threadOf(event)));
  const driven = long.filter(isDriver);
  const tasks = long.filter(({ ts, dur }) => !driven.some((each) => each.ts < ts + dur && ts < each.ts + each.dur));
  return Math.round(Math.max(0, ...tasks.map(({ tdur }) => tdur)) / 1000);
}

/**
 * Returns a function that gives the longest task since it was last called. That is in ms of the thread's CPU time,
 * which does not depend on what else the machine is doing.
 */
export async function watchTasks(page) {
  const browser = page.context().browser();
  const start = () => browser.startTracing(page, { categories: ['toplevel'] });
  await start();
  return async () => {
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    await start();
    return longestIn(traceEvents);
  };
}

export const taskInWords = (longest) => marked(`${longest} ms`, longest <= limit);
