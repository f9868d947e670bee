import { randomPoisson } from 'd3';
import { markersIn } from './markers.claim.js';
import { againstTruth, names, noise, shuffled } from './support/bench.js';

export default {
  claim: 'A gene is a marker, from read counts',
  nominal: 0.05,
  shuffled: {
    data: 'TCGA colorectal: 3 to 15 patients drawn at random, against as many others',
    quickRuns: 8,
    async prepare(bench) {
      const { cohort, samples } = await bench.real('crc_counts', { matrix: 'counts.tsv.gz' });
      return async ({ random, seed }) => {
        const size = [3, 4, 6, 15][seed % 4];
        const population = shuffled(samples, random).slice(0, 2 * size);
        const groups = [{ name: 'drawn', samples: population.slice(0, size), population }];
        return { wrong: markersIn(await bench.run('markers', { cohort, groups })).length > 0 };
      };
    },
  },
  planted: {
    data: '1,000 genes in 6 against 6 libraries of uneven depth; 20 abundant genes rise fivefold',
    prepare:
      (bench) =>
      async ({ random }) => {
        const poisson = randomPoisson.source(random);
        const depths = names('s', 12).map(() => 0.3 + 2 * random());
        const counts = noise(1000, 12, random).map((row, gene) => {
          const level = gene < 20 ? 20_000 : 2 ** (4 + 7 * random());
          return row.map((z, i) => poisson(level * depths[i] * Math.exp(0.3 * z) * (gene < 20 && i < 6 ? 5 : 1))());
        });
        const { cohort } = await bench.run('prepare', { cohort: await bench.cohort(counts, { scale: 'counts' }) });
        const result = await bench.run('markers', { cohort, groups: [{ name: 'first', samples: names('s', 6) }] });
        return againstTruth(markersIn(result), names('g', 20));
      },
  },
};
