// Measures how often a claim is made on data in which it is false.
import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { randomLcg } from 'd3';
import { Bench } from './bench.js';

/**
 * A file NAME.claim.js exports, as its default, `{ claim, nominal, shuffled, planted }`: the claim in words, the rate
 * at which it may be wrong, and one or both of these nulls.
 *
 * - `shuffled`: real data, with the link that the claim asserts broken by shuffling.
 * - `planted`: simulated noise, beside structure that is really there.
 *
 * A null is `{ data, prepare, quickRuns? }`. `data` says in a few words what it is. `prepare(bench)` runs once, and
 * returns the trial, `async ({ random, seed }) => ({ wrong, found? })`. `wrong` is whether a false claim was made, or
 * the false share of the claims made. `found` is whether, or how much of, the planted structure was reported.
 */
export const nullKinds = ['shuffled', 'planted'];

export async function loadClaims() {
  const files = globSync(join(import.meta.dirname, '../*.claim.js')).sort();
  return Promise.all(
    files.map(async (file) => ({
      name: basename(file, '.claim.js'),
      ...(await import(pathToFileURL(file).href)).default,
    })),
  );
}

/** Small, as the table holds dozens of rates, and one of them would pass 0.05 by chance. */
export const alarmLevel = 0.002;

/** The chance of `wrong` or more false claims in `runs`, at the nominal rate. */
export function binomialTail(wrong, runs, nominal) {
  let logChance = runs * Math.log1p(-nominal);
  let tail = 0;
  for (let count = 0; count <= runs; count++) {
    if (count >= wrong) tail += Math.exp(logChance);
    logChance += Math.log(((runs - count) * nominal) / ((count + 1) * (1 - nominal)));
  }
  return Math.min(1, tail);
}

const realFiles = new WeakMap();

export async function measure(engine, claim, kind, runs) {
  if (!realFiles.has(engine)) realFiles.set(engine, new Map());
  const bench = new Bench(engine, realFiles.get(engine));
  const start = process.cpuUsage();
  const totals = { wrong: 0, found: 0, sought: 0 };
  await bench.scoped(async () => {
    const trial = await claim[kind].prepare(bench);
    for (let seed = 1; seed <= runs; seed++) {
      // Nearby seeds start this generator in step, so they are spread out first.
      const random = randomLcg(randomLcg(Math.imul(seed, 0x9e3779b1) ^ (seed << 15))());
      const { wrong, found } = await bench.scoped(() => trial({ random, seed }));
      if (!(wrong >= 0 && wrong <= 1)) throw new Error(`A trial of ${claim.name} gave wrong = ${wrong}.`);
      totals.wrong += wrong;
      totals.found += found ?? 0;
      totals.sought += found === undefined ? 0 : 1;
    }
  });
  const { user, system } = process.cpuUsage(start);
  return {
    runs,
    rate: totals.wrong / runs,
    found: totals.sought > 0 ? totals.found / totals.sought : undefined,
    // Shares vary less than all-or-nothing outcomes, so the binomial tail errs towards no alarm for them.
    exceeds: binomialTail(totals.wrong, runs, claim.nominal) < alarmLevel,
    seconds: (user + system) / 1e6,
  };
}
