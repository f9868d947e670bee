// Prints what each rule of the consensus method adds to subtype capture, by leaving it out, as a Markdown table.
import { parseArgs } from 'node:util';
import { max, mean, randomLcg, range } from 'd3';
import { catalogue } from '../../web/engine/generated/catalogue.ts';
import { createEngine } from '../../web/engine/node.ts';
import { names, noise, shuffled } from '../claims/support/bench.js';
import { jaccard } from './agreement.js';
import { inTurn, openClassified, openSouto, printRow } from './souto.js';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const rules = positionals.length > 0 ? positionals : catalogue.consensusWithout.options[0].choices;
const engine = await createEngine();
const halves = await openSouto(engine);
const breast = await inTurn(['scanb', 'tcga2012_348'], (folder) => openClassified(engine, folder, { by: 'PAM50' }));

/** Six overlapping biclusters of 3% to 50% of the samples, each on 40 genes of which it shares 8 with the next. */
async function planted(brightness) {
  const random = randomLcg(1 + brightness);
  const samples = names('s', 300);
  const truth = [9, 60, 15, 150, 30, 105].map((size) => shuffled(samples, random).slice(0, size));
  const sets = truth.map((members) => new Set(members));
  const [levels] = noise(1, 300, random);
  const shift = (gene, j) =>
    brightness * levels[j] +
    2.5 * sets.filter((set, k) => gene >= 32 * k && gene < 32 * k + 40 && set.has(samples[j])).length;
  const made = await engine.run('makeCohort', {
    genes: names('g', 600),
    samples,
    values: noise(600, 300, random, shift),
  });
  return { cohort: made.cohort, truth };
}
const simulated = [await planted(0), await planted(1)];

printRow(['Without', 'Used in design', 'Held out', 'All', 'PAM50, four', 'Planted', 'Planted, uneven brightness']);
printRow(['---', ...range(6).map(() => '---:')]);
for (const without of rules) {
  const overSeeds = async (cohort, score) =>
    mean(
      await inTurn(range(1, Number(values.seeds) + 1), async (seed) =>
        score((await engine.run('consensusWithout', { cohort }, { without, seed })).biclusters),
      ),
    );
  const capture = ({ cohort, clinical, by }, merge) =>
    overSeeds(
      cohort,
      async (groups) => (await engine.run('subtypeCapture', { groups, clinical }, { by, merge })).score,
    );
  const recovery = ({ cohort, truth }) =>
    overSeeds(cohort, (groups) =>
      mean(truth, (members) => max(groups, ({ samples }) => jaccard(samples, members)) ?? 0),
    );
  const [design, heldOut] = await inTurn(halves, (half) => inTurn(half, capture));
  printRow([
    without,
    mean(design),
    mean(heldOut),
    mean([...design, ...heldOut]),
    mean(await inTurn(breast, (each) => capture(each, ['LumA', 'LumB']))),
    ...(await inTurn(simulated, recovery)),
  ]);
}
await engine.close();
