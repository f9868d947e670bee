import { oneOf, plantedOutcomes, withShuffledColumns } from './support/outcomes.js';

export default {
  claim: 'Two variables go together',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: a gene drawn at random, against shuffled age, ER or subtype',
    async prepare(bench) {
      const columns = ['age', 'ER', 'PAM50'];
      const { draw, genes } = await withShuffledColumns(bench, 'scanb', columns);
      return async ({ random }) => {
        const { test } = await bench.run('relate', await draw(random), {
          x: oneOf(columns, random),
          y: oneOf(genes, random),
        });
        return { wrong: test.p < 0.05 };
      };
    },
  },
  planted: {
    data: '150 patients; one gene follows age, and another does not',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs } = await plantedOutcomes(bench, random);
        const isClaimed = async (y) => (await bench.run('relate', inputs, { x: 'age', y })).test.p < 0.05;
        return { wrong: await isClaimed('g2'), found: await isClaimed('g1') };
      },
  },
};
