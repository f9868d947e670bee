import { plantedOutcomes, withShuffledColumns } from './support/outcomes.js';

export default {
  claim: 'An effect differs between subgroups',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: age against survival, by shuffled chemotherapy',
    async prepare(bench) {
      const { draw } = await withShuffledColumns(bench, 'scanb', ['chemo']);
      return async ({ random }) => {
        const { interactions } = await bench.run('cox', await draw(random), { by: 'age', interactions: ['chemo'] });
        return { wrong: interactions[0].p < 0.05 };
      };
    },
  },
  planted: {
    data: '150 patients; a gene raises the hazard alike in two arms',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random);
        const { interactions, added } = await bench.run('cox', inputs, {
          by: 'g0',
          covariates: ['age'],
          interactions: ['arm'],
        });
        return { wrong: interactions[0].p < 0.05, found: added.p < 0.05 };
      },
  },
};
