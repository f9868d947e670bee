import { againstTruth } from './support/bench.js';
import { plantedOutcomes, shuffledSurvival } from './support/outcomes.js';

export default {
  claim: 'A screen finds genes that go with survival',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: all 10,000 genes, against shuffled survival',
    quickRuns: 4,
    async prepare(bench) {
      const { draw } = await shuffledSurvival(bench);
      return async ({ random }) => ({ wrong: (await bench.run('screen', await draw(random))).discoveries > 0 });
    },
  },
  planted: {
    data: '150 patients and 100 genes, adjusted for age; one gene raises the hazard',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random, { genes: 100 });
        const { features, discoveries } = await bench.run('screen', inputs, { covariates: ['age'] });
        return againstTruth(
          features.slice(0, discoveries).map(({ name }) => name),
          ['g0'],
        );
      },
  },
};
