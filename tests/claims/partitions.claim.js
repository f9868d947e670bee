import { mean, sum, transpose } from 'd3';
import { noise } from './support/bench.js';
import { realRows } from './support/biclusters.js';

const partitionsOf = async (bench, values, seed, genes) =>
  (await bench.run('partitions', { cohort: await bench.cohort(values, { genes }) }, { seed })).partitions;

export default {
  claim: 'The cohort divides into classes',
  nominal: 0.05,
  shuffled: {
    data: "40 samples of one multivariate normal, with the covariance and names of SCAN-B's 200 top genes",
    quickRuns: 8,
    async prepare(bench) {
      const { genes } = await bench.real('scanb', { keepTopGenes: 200 });
      const centred = (await realRows(bench, 200, 400)).map((row) => row.map((value) => (value - mean(row)) / 20));
      return async ({ random, seed }) => {
        const weights = noise(40, 400, random);
        const values = transpose(weights.map((each) => centred.map((row) => sum(row, (value, j) => value * each[j]))));
        return { wrong: (await partitionsOf(bench, values, seed, genes)).length > 0 };
      };
    },
  },
  planted: {
    data: '80 genes in two classes of 15 and 25 samples, and a gradient through both',
    quickRuns: 8,
    prepare:
      (bench) =>
      async ({ random, seed }) => {
        const [gradient] = noise(1, 40, random);
        const shift = (gene, sample) => (gene < 20 ? 2.5 * (sample < 15) : gene < 40 ? gradient[sample] : 0);
        const isPlanted = ({ labels }) => labels.every((label, sample) => label === labels[sample < 15 ? 0 : 39]);
        const found = await partitionsOf(bench, noise(80, 40, random, shift), seed);
        return { wrong: !found.every(isPlanted), found: found.some(isPlanted) };
      },
  },
};
