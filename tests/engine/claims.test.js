// The quick form of `npm run claims`: few runs, which catch a claim that is wrong several times too often.
import { expect, test } from 'vitest';
import { randomPatients } from '../claims/support/enrichment.js';
import { binomialTail, loadClaims, measure, nullKinds } from '../claims/support/measure.js';
import { realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine({ threads: 1 });

for (const claim of await loadClaims()) {
  for (const kind of nullKinds.filter((kind) => claim[kind])) {
    (kind === 'shuffled' ? realDataTest : test)(`${claim.name} holds its rate on ${kind} data`, async () => {
      const { rate, exceeds, found } = await measure(engine, claim, kind, claim[kind].quickRuns ?? 10);
      expect(exceeds, `wrong at a rate of ${rate}`).toBe(false);
      // A claim that is never made is never wrong.
      if (found !== undefined) expect(found).toBeGreaterThan(0.5);
    });
  }
}

test('a claim that is wrong too often raises the alarm', async () => {
  const wrongAt = (rate) => ({
    nominal: 0.05,
    planted: {
      prepare:
        () =>
        ({ random }) => ({ wrong: random() < rate }),
    },
  });
  expect((await measure(engine, wrongAt(0.15), 'planted', 200)).exceeds).toBe(true);
  expect((await measure(engine, wrongAt(0.05), 'planted', 200)).exceeds).toBe(false);
  // R: pbinom(20, 200, 0.05, lower.tail = FALSE)
  expect(binomialTail(21, 200, 0.05)).toBeCloseTo(0.0011599083, 9);
});

realDataTest('camera without confirmation across samples finds a set in most random groups', async () => {
  const claim = { nominal: 0.05, shuffled: randomPatients({ method: 'camera', confirm: false }) };
  expect((await measure(engine, claim, 'shuffled', 20)).rate).toBeGreaterThan(0.5);
});
