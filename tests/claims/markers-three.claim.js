import { markersIn } from './markers.claim.js';
import { againstTruth, names, noise, shuffled } from './support/bench.js';

export default {
  claim: 'A gene is a marker of three samples against three',
  nominal: 0.05,
  shuffled: {
    data: 'Wang 2005: six tumours drawn at random, in every other run as three pairs',
    async prepare(bench) {
      const { cohort, samples } = await bench.real('vdx', { matrix: 'expression.tsv' });
      return async ({ random, seed }) => {
        const population = shuffled(samples, random).slice(0, 6);
        const patient = names('p', 6).map((_, i, all) => all[seed % 2 ? i % 3 : i]);
        const inputs = {
          cohort: await bench.joined(cohort, await bench.table({ patient }, population)),
          groups: [{ name: 'drawn', samples: population.slice(0, 3), population }],
        };
        return { wrong: markersIn(await bench.run('markers', inputs)).length > 0 };
      };
    },
  },
  planted: {
    data: '500 genes in 3 against 3 samples; 25 genes differ by 5 standard deviations',
    prepare:
      (bench) =>
      async ({ random }) => {
        const cohort = await bench.cohort(noise(500, 6, random, (gene, i) => 5 * (gene < 25 && i < 3)));
        const groups = [{ name: 'three', samples: names('s', 3) }];
        return againstTruth(markersIn(await bench.run('markers', { cohort, groups })), names('g', 25));
      },
  },
};
