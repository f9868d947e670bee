// What the page reads in another way than the command line does: real drops, folders, and the browser's own streams.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { countOf, lines } from '../engine/support/files.js';
import { scratchFolder } from './support/cohort.js';
import { drop } from './support/drop.js';
import { expect, test } from './support/site.js';

test('a folder, an archive and large files are dropped, and read in full', async ({ app, page }) => {
  const folder = scratchFolder();
  const samples = Array.from({ length: 100 }, (_, sample) => sample);
  const text = lines([
    ['gene', ...samples.map((sample) => `S${sample}`)],
    ...Array.from({ length: 6000 }, (_, gene) => [`G${gene}`, ...samples.map((sample) => countOf(gene, sample))]),
  ]);
  expect(text.length).toBeGreaterThan(2 ** 21);
  writeFileSync(join(folder, 'large.tsv'), text);
  writeFileSync(
    join(folder, 'members.tsv.gz'),
    Buffer.concat([text.slice(0, 1e5), text.slice(1e5)].map((part) => gzipSync(part, { level: 1 }))),
  );

  const drops = [
    [resolve('tests/cases/salmon-quant'), 'salmon-quant', '30 genes × 3 samples'],
    [resolve('tests/cases/archives-and-r-files/study.tar.gz'), 'study.tar.gz', '30 genes × 6 samples'],
    [join(folder, 'large.tsv'), 'large.tsv', '6,000 genes × 100 samples'],
    [join(folder, 'members.tsv.gz'), 'members.tsv.gz', '6,000 genes × 100 samples'],
  ];
  for (const [index, [path, name, size]] of drops.entries()) {
    await drop(page, path);
    if (index > 0) await page.getByRole('button', { name: /^Replace/ }).click();
    await expect(page.getByRole('region', { name, exact: true })).toContainText(size);
    await app.settled();
  }
});
