import { taskInWords } from '../main-thread.js';

/** In the page: zooms in, pans and zooms out, one event a frame. Returns the time between frames. */
async function fly(canvas) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const event = { clientX: x + width / 2, clientY: y + height / 2, cancelable: true };
  const moves = [{ deltaY: -50 }, { deltaX: 20 }, { deltaY: 50 }].flatMap((move) => Array(60).fill(move));
  const times = [];
  for (const move of moves) {
    canvas.dispatchEvent(new WheelEvent('wheel', { ...event, ...move }));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

export default {
  title: 'Heatmap in Chromium: order and draw all of 20,000 x 1,100',
  inPage: true,
  threadedOnly: true,
  repeats: 1,
  files: (make) => ({ expression: make.cohort({ genes: 20_000, samples: 1100 }) }),
  async prepare({ files }) {
    const driven = await (await import('../in-app.js')).openApp();
    await driven.app.upload(files.expression.path);
    await driven.longestTask();
    await driven.app.go('Heatmap');
    return driven;
  },
  async run({ app, page }) {
    await page.getByLabel('Most variable genes').fill('20000');
    await page.keyboard.press('Enter');
    await app.settled();
  },
  async answer(_, { app, page, longestTask, close }) {
    const canvas = page.getByRole('application', { name: 'Heatmap' });
    await canvas.scrollIntoViewIfNeeded();
    const gaps = (await canvas.evaluate(fly)).sort((a, b) => a - b);
    await app.settled();
    const answer = {
      median: gaps[gaps.length >> 1],
      slow: gaps[Math.floor(0.95 * gaps.length)],
      task: await longestTask(),
    };
    await close();
    return answer;
  },
  remark: ({ median, slow, task }) =>
    `Zooming and panning: a frame every ${median.toFixed(0)} ms (95th percentile ${slow.toFixed(0)} ms); longest task ${taskInWords(task)}`,
};
