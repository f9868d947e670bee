import { againstTruth, names, noise, shuffled } from './support/bench.js';

export const markersIn = ({ groups }) => groups.flatMap(({ genes }) => genes);

export default {
  claim: 'A gene is a marker',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B, 2,000 genes: 10 to 200 patients drawn at random, against the rest',
    async prepare(bench) {
      const { cohort, samples } = await bench.real('scanb', { keepTopGenes: 2000 });
      return async ({ random, seed }) => {
        const drawn = shuffled(samples, random).slice(0, [10, 20, 50, 200][seed % 4]);
        const result = await bench.run('markers', { cohort, groups: [{ name: 'drawn', samples: drawn }] });
        return { wrong: markersIn(result).length > 0 };
      };
    },
  },
  planted: {
    data: '500 genes in 8 pairs of samples, with patient and batch effects; 25 genes differ',
    prepare:
      (bench) =>
      async ({ random }) => {
        const arm = names('s', 16).map((_, i) => (i % 2 ? 'b' : 'a'));
        const patient = arm.map((_, i) => `P${i >> 1}`);
        const batch = arm.map((_, i) => (i % 2 === 0 && i < 10 ? 'early' : 'late'));
        const effects = noise(500, 9, random);
        const shift = (gene, i) =>
          2 * effects[gene][i >> 1] + 2 * effects[gene][8] * (batch[i] === 'early') + 4 * (gene < 25 && arm[i] === 'a');
        const table = await bench.table({ arm, patient, batch });
        const cohort = await bench.joined(await bench.cohort(noise(500, 16, random, shift)), table);
        const result = await bench.run('markers', { cohort }, { by: 'arm', covariates: ['batch'] });
        return againstTruth(markersIn(result), names('g', 25));
      },
  },
};
