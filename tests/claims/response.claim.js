import { oneOf, plantedOutcomes, withShuffledColumns } from './support/outcomes.js';

export default {
  claim: 'Response goes with a gene',
  nominal: 0.05,
  shuffled: {
    data: 'IMvigor210: a gene drawn at random, against shuffled response',
    async prepare(bench) {
      const { draw, genes } = await withShuffledColumns(bench, 'imvigor210', ['BOR']);
      return async ({ random }) => {
        const { added } = await bench.run('response', await draw(random), {
          by: oneOf(genes, random),
          response: 'BOR',
        });
        return { wrong: added.p < 0.05 };
      };
    },
  },
  planted: {
    data: '150 patients; one gene raises the odds, and another only follows age',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random);
        const isClaimed = async (by) =>
          (await bench.run('response', inputs, { by, covariates: ['age'] })).added.p < 0.05;
        return { wrong: await isClaimed('g1'), found: await isClaimed('g0') };
      },
  },
};
