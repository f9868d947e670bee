import { mean, randomNormal, range } from 'd3';
import { rowOf } from '../../web/engine/values.ts';
import { gradient, isPlanted, plantedValues } from './support/planted-findings.js';

const isSplit = ({ shape }) => shape === 'split';

/** New samples from the one multivariate normal that has the covariance of values[gene][sample]. */
function normalTwin(values, samples, random) {
  const normal = randomNormal.source(random)(0, 1 / Math.sqrt(values[0].length));
  const mixtures = range(samples).map(() => values[0].map(() => normal()));
  return values.map((row) => {
    const centre = mean(row);
    return mixtures.map((weights) => weights.reduce((sum, weight, j) => sum + weight * (row[j] - centre), 0));
  });
}

export default {
  claim: 'A finding is a true split, not a gradient',
  nominal: 0.05,
  shuffled: {
    data: "80 samples from one multivariate normal with the covariance of Wang 2005's 300 most variable genes",
    quickRuns: 5,
    async prepare(bench) {
      const { cohort, genes } = await bench.real('vdx', { matrix: 'expression.tsv', keepTopGenes: 300 });
      const matrix = (await bench.run('slice', { cohort })).values;
      const values = genes.map((_, row) => [...rowOf(matrix, row)]);
      return async ({ random }) => {
        const twin = await bench.cohort(normalTwin(values, 80, random), { genes });
        return { wrong: (await bench.run('findings', { cohort: twin })).findings.some(isSplit) };
      };
    },
  },
  planted: {
    data: '300 genes x 60 samples; 20 genes split the samples, and 30 follow a gradient',
    quickRuns: 5,
    prepare:
      (bench) =>
      async ({ random }) => {
        const cohort = await bench.cohort(plantedValues(random, gradient(random)));
        const splits = (await bench.run('findings', { cohort })).findings.filter(isSplit);
        return { wrong: !splits.every(isPlanted), found: splits.some(isPlanted) };
      },
  },
};
