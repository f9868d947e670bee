import { expect, test } from './support/site.js';

test('a file is read to its end while the worker keeps collecting garbage', async ({ app, page }) => {
  await app.example('data');
  const worker = page.workers().find((each) => each.url().includes('/worker-'));
  // Large buffers that nothing keeps make the collector run again and again.
  await worker.evaluate(() => {
    setInterval(() => new ArrayBuffer(1 << 27));
  });
  const genes = await page.locator('exprism-workbench').evaluate(async ({ providedSession: { engine } }) => {
    const row = (name, cell) => [name, ...Array.from({ length: 100 }, (_, j) => cell(j))].join('\t');
    const rows = Array.from({ length: 8000 }, (_, i) => row(`g${i}`, (j) => (8 + Math.sin(i + j * j)).toFixed(3)));
    const file = new File([[row('gene', (j) => `s${j}`), ...rows].join('\n')], 'matrix.tsv');
    const counts = [];
    for (let read = 0; read < 20; read++) {
      const { cohort } = await engine.read(file, { scale: 'log' });
      counts.push((await engine.run('inspect', { cohort })).genes.length);
      await engine.release(cohort);
    }
    return counts;
  });
  expect(genes).toEqual(Array(20).fill(8000));
});
