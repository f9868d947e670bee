import { plantedOutcomes, shuffledSurvival } from './support/outcomes.js';

// A concordance that is honest falls above a half in at most half of the runs on null data.
export default {
  claim: "A risk model's concordance is above a half, or above its covariates'",
  nominal: 0.5,
  shuffled: {
    data: 'SCAN-B: 300 genes, against shuffled survival',
    async prepare(bench) {
      const { draw } = await shuffledSurvival(bench, { keepTopGenes: 300 });
      return async ({ random }) => ({ wrong: (await bench.run('risk', await draw(random))).concordance > 0.5 });
    },
  },
  planted: {
    data: '150 patients; age raises the hazard, and 40 genes add nothing',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random, { genes: 41 });
        const only = Array.from({ length: 40 }, (_, gene) => `g${gene + 1}`);
        const { concordance, baselineConcordance } = await bench.run('risk', inputs, { only, covariates: ['age'] });
        return { wrong: concordance > baselineConcordance, found: baselineConcordance > 0.55 };
      },
  },
};
