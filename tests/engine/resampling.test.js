// The lighter searches that resamples use, against whole ones.
import { mean } from 'd3';
import { expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { cohortFrom, normalRows, shift } from './support/matrices.js';

const engine = await useEngine({ threads: 1 });
const threaded = await useEngine({ threads: 3 });

async function stability(command, values, options, on = engine) {
  return (await on.run(command, { cohort: await cohortFrom(on, values) }, { resamples: 5, ...options })).findings;
}

/** Blocks of 20 genes by 16 samples that overlap in a chain, each raised by one of these amounts. */
const withBlocks = (genes, amounts) =>
  amounts.reduce(
    (values, amount, k) => shift(values, [20 * k, 20 * k + 20], [12 * k, 12 * k + 16], amount),
    normalRows(genes, 80, 1),
  );

test.each([
  ['biclusterStability', 2600, [1.4, 1.5, 1.7, 2, 3], {}],
  ['contextStability', 600, [3, 3.5, 4, 5, 6], { foldChange: 4 }],
])('%s agrees with whole searches, on any number of threads', async (command, genes, amounts, options) => {
  const values = withBlocks(genes, amounts);
  const lighter = await stability(command, values, options);
  const whole = await stability(command, values, { ...options, wholeSearch: true });
  expect(whole.length).toBeGreaterThanOrEqual(4);
  expect(lighter.map(({ samples }) => samples)).toEqual(whole.map(({ samples }) => samples));
  for (const measure of [({ overlap }) => overlap, ({ geneFirmness }) => mean(geneFirmness)]) {
    const differences = whole.map((finding, k) => measure(lighter[k]) - measure(finding));
    // A block at the edge of detection may be met in one resample more or fewer.
    expect(Math.max(...differences.map(Math.abs))).toBeLessThan(0.25);
    expect(Math.abs(mean(differences))).toBeLessThan(0.06);
  }
  expect(await stability(command, values, options, threaded)).toEqual(lighter);
});

test('contexts that are only noise, let through by a lax test, seldom recur', async () => {
  const findings = await stability('contextStability', normalRows(3000, 120, 2), {
    fdr: 1,
    minGenes: 2,
    conditioning: 0.3,
  });
  expect(findings.length).toBeGreaterThan(20);
  expect(mean(findings, ({ recurrence }) => recurrence)).toBeLessThan(0.3);
});
