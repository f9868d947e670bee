// What the two jobs on exact lasso paths share.
import { close } from './agreement.js';

const minGenes = 15;

/** Times all the work on the weights (matching, centring, products, paths, BIC) against the peer's paths alone. */
export const pathsJob = ({ title, real, shipped, target }) => ({
  title,
  files: (make) => ({
    expression: make.real('scanb/expression.tsv.gz') ?? make.cohort({ genes: 10_000, samples: 400 }),
    geneSets: make.real(real) ?? make.shipped(shipped),
  }),
  prepare: async ({ read }) => ({ cohort: await read('expression'), geneSets: await read('geneSets') }),
  run: ({ engine, cohort, geneSets }) =>
    engine.run('decompose', { cohort, geneSets }, { minGenes, paths: true, estimates: false }),
  // The sum of the weights is the same on every optimal path, even where gene sets are dependent.
  answer: ({ paths }) =>
    paths
      .filter((_, sample) => sample % 10 === 0)
      .map(({ mu, weights: { values, columns } }) => [
        mu[0],
        values.subarray(values.length - columns).reduce((sum, weight) => sum + weight, 0),
      ]),
  agrees: close,
  peers: [{ name: 'scikit-learn', script: 'lasso_paths.py', settings: { minGenes }, target }],
});
