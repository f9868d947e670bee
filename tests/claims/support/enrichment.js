// The trials that over-representation and the ranked test share.
import { againstTruth, names, noise, shuffled } from './bench.js';

export const enrichedIn = ({ groups: [{ sets }], fdr }) =>
  sets.filter(({ q }) => q < fdr).map(({ name, direction }) => `${name} ${direction}`);

export const randomPatients = (options) => ({
  data: 'SCAN-B, 2,000 genes: 10 to 200 patients drawn at random, against the 50 Hallmark sets',
  async prepare(bench) {
    const { cohort, samples } = await bench.real('scanb', { keepTopGenes: 2000 });
    const { geneSets } = await bench.readReal('genesets/h.all.v7.0.symbols.gmt');
    return async ({ random, seed }) => {
      const groups = [{ name: 'drawn', samples: shuffled(samples, random).slice(0, [10, 20, 50, 200][seed % 4]) }];
      return { wrong: enrichedIn(await bench.run('enrich', { cohort, geneSets, groups }, options)).length > 0 };
    };
  },
});

export const plantedSets = (options) => ({
  data: '30 sets of 20 genes that correlate at 0.2, in 15 against 15 samples; one set is up and one down',
  async prepare(bench) {
    const members = names('set ', 30).map((name, set) => [name, names('g', 20, 20 * set)]);
    const geneSets = await bench.geneSets(Object.fromEntries(members));
    const groups = [{ name: 'first', samples: names('s', 15) }];
    return async ({ random }) => {
      const shared = noise(30, 30, random);
      const shift = (set, i) => 0.5 * shared[set][i] + (i < 15 ? ([1.5, -1.5][set] ?? 0) : 0);
      const cohort = await bench.cohort(noise(600, 30, random, (gene, i) => shift(Math.floor(gene / 20), i)));
      const result = await bench.run('enrich', { cohort, geneSets, groups }, options);
      return againstTruth(enrichedIn(result), ['set 0 up', 'set 1 down']);
    };
  },
});
