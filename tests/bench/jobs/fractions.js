import { mixtureFiles, trueFractions } from '../mixtures.js';

const samples = 20;

/** The mean share of a sample that is given to the wrong types. */
function misplaced(fractions) {
  let errors = 0;
  for (const [sample, truth] of trueFractions(samples).entries()) {
    const total = fractions[sample].reduce((sum, fraction) => sum + fraction);
    for (const [type, fraction] of truth.entries()) errors += Math.abs(fractions[sample][type] / total - fraction);
  }
  return errors / samples / 2;
}

export default {
  title: 'Fractions of 22 cell types, 500 x 1,000',
  files: (make) => mixtureFiles(make, 1000),
  prepare: async ({ read }) => ({ cohort: await read('expression'), components: await read('reference') }),
  run: ({ engine, cohort, components }) => engine.run('decompose', { cohort, components }, { weights: false }),
  answer: ({ fractions: { values, columns } }) =>
    Array.from({ length: samples }, (_, sample) => [...values.subarray(sample * columns, (sample + 1) * columns)]),
  agrees: (ours, theirs) => misplaced(ours) <= misplaced(theirs),
  peers: [
    {
      name: `nu-SVR (libsvm), ${samples} samples, time x ${1000 / samples}`,
      script: 'fractions.R',
      settings: { samples },
      target: 100,
      debian: true,
      needs: ['r-cran-e1071', 'r-cran-data.table', 'r-cran-jsonlite'],
      slow: true,
    },
  ],
};
