import { markersIn } from './markers.claim.js';
import { againstTruth, names, noise, shuffled } from './support/bench.js';

export default {
  claim: 'A gene is a marker of a small group',
  nominal: 0.05,
  shuffled: {
    data: 'TCGA colorectal, the 1,000 most variable genes: 3 to 15 patients, against as many others or the rest',
    async prepare(bench) {
      const { cohort, samples } = await bench.real('crc_counts', { matrix: 'counts.tsv.gz', keepTopGenes: 1000 });
      return async ({ random, seed }) => {
        const size = [3, 4, 6, 10, 15][seed % 5];
        const population = shuffled(samples, random).slice(0, seed % 2 ? 2 * size : undefined);
        const groups = [{ name: 'drawn', samples: population.slice(0, size), population }];
        return { wrong: markersIn(await bench.run('markers', { cohort, groups })).length > 0 };
      };
    },
  },
  planted: {
    data: '500 log-normal genes in 5 against 55 samples; 10 genes differ',
    prepare:
      (bench) =>
      async ({ random }) => {
        const values = noise(500, 60, random).map((row, gene) =>
          row.map((z, i) => Math.exp(z) + 10 * (gene < 10 && i < 5)),
        );
        const groups = [{ name: 'five', samples: names('s', 5) }];
        return againstTruth(
          markersIn(await bench.run('markers', { cohort: await bench.cohort(values), groups })),
          names('g', 10),
        );
      },
  },
};
