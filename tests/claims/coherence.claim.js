import { mean } from 'd3';
import { names, noise } from './support/bench.js';

export default {
  claim: 'The genes of a signature stay coherent in another cohort',
  nominal: 0.05,
  shuffled: {
    data: 'Wang 2005: a model of its ER groups, applied with each gene shuffled',
    async prepare(bench) {
      const { cohort, clinical } = await bench.real('vdx', { matrix: 'expression.tsv' });
      const { groups } = await bench.run('levels', { clinical }, { by: 'ER' });
      const { model } = await bench.run('freeze', { cohort, groups });
      const file = JSON.stringify({ ...model, associations: [] });
      return async ({ seed }) => {
        const mixed = await bench.run('shuffleGenes', { cohort }, { seed });
        const { signatures } = await bench.run('apply', { cohort: mixed.cohort, model: file }, { centring: 'model' });
        return { wrong: mean(signatures, ({ test }) => test.holds) };
      };
    },
  },
  planted: {
    data: '80 patients; of two groups in the first cohort, one is in the second',
    prepare:
      (bench) =>
      async ({ random }) => {
        const samples = names('s', 80);
        const shift = (both) => (gene, row) =>
          (gene < 20 && row < 30) || (both && gene >= 180 && row % 3 === 0) ? 2 : 0;
        const groups = [
          { name: 'lasting', samples: samples.slice(0, 30) },
          { name: 'lapsing', samples: samples.filter((_, row) => row % 3 === 0) },
        ];
        const { file } = await bench.run('freeze', {
          cohort: await bench.cohort(noise(200, 80, random, shift(true))),
          groups,
        });
        const cohort = await bench.cohort(noise(200, 80, random, shift(false)));
        const [lasting, lapsing] = (await bench.run('apply', { cohort, model: file }, { centring: 'model' }))
          .signatures;
        return { wrong: lapsing.test.holds, found: lasting.test.holds };
      },
  },
};
