import { shuffled } from './support/bench.js';
import { plantedOutcomes } from './support/outcomes.js';

export default {
  claim: 'Groups or a gene add to the covariates in a Cox model',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: ten groups of 8 to 80 drawn at random, over age and grade',
    async prepare(bench) {
      const { clinical, samples } = await bench.real('scanb');
      return async ({ random }) => {
        const groups = [8, 8, 10, 10, 15, 15, 20, 30, 50, 80].map((size, index) => ({
          name: `${index}`,
          samples: shuffled(samples, random).slice(0, size),
        }));
        const { added } = await bench.run('cox', { clinical, groups }, { covariates: ['age', 'grade'] });
        return { wrong: added.p < 0.05 };
      };
    },
  },
  planted: {
    data: '150 patients; one gene raises the hazard, and another only follows age',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random);
        const isClaimed = async (by) => (await bench.run('cox', inputs, { by, covariates: ['age'] })).added.p < 0.05;
        return { wrong: await isClaimed('g1'), found: await isClaimed('g0') };
      },
  },
};
