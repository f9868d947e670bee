import { oneOf, plantedOutcomes, shuffledSurvival } from './support/outcomes.js';

export default {
  claim: 'The best cut of a gene parts the curves',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: a gene drawn at random, against shuffled survival',
    async prepare(bench) {
      const { draw, genes } = await shuffledSurvival(bench);
      return async ({ random }) => {
        const { logRank } = await bench.run('survival', await draw(random), { by: oneOf(genes, random), cut: 'best' });
        return { wrong: logRank.p < 0.05 };
      };
    },
  },
  planted: {
    data: '150 patients; one gene raises the hazard, and another does not',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random);
        const isClaimed = async (by) => (await bench.run('survival', inputs, { by, cut: 'best' })).logRank.p < 0.05;
        return { wrong: await isClaimed('g2'), found: await isClaimed('g0') };
      },
  },
};
