import { rowOf } from '../../web/engine/values.ts';
import { names, noise } from './support/bench.js';

const isScored = (bench, cohort, model) =>
  bench.run('apply', { cohort, model }).then(
    () => true,
    (error) => (error.question ? false : Promise.reject(error)),
  );

export default {
  claim: 'One sample lies on the scale of a model',
  nominal: 0.05,
  shuffled: {
    data: 'a tumour of SCAN-B or van de Vijver 2002, drawn at random, against a PAM50 model of TCGA 2012',
    async prepare(bench) {
      const { cohort, clinical, genes } = await bench.real('tcga2012_348');
      const { groups } = await bench.run('levels', { clinical }, { by: 'PAM50' });
      const { file } = await bench.run('freeze', { cohort, groups });
      const others = [await bench.real('scanb'), await bench.real('nki150', { matrix: 'expression.tsv' })];
      return async ({ random }) => {
        const other = others[Math.floor(2 * random())];
        const samples = [other.samples[Math.floor(other.samples.length * random())]];
        const slice = await bench.run('slice', { cohort: other.cohort, genes, samples });
        const values = slice.genes.map((_, gene) => [...rowOf(slice.values, gene)]);
        return { wrong: await isScored(bench, await bench.cohort(values, { genes: slice.genes, scale: 'log' }), file) };
      };
    },
  },
  planted: {
    data: 'a sample whose baselines are off by 1.5 standard deviations, beside one of the same platform',
    prepare:
      (bench) =>
      async ({ random }) => {
        const level = (gene, row) => (gene % 9) + (gene < 20 && row < 30 ? 2 : 0);
        const groups = [{ name: 'planted', samples: names('s', 30) }];
        const { file } = await bench.run('freeze', {
          cohort: await bench.cohort(noise(200, 80, random, level)),
          groups,
        });
        const scored = async (offset) => {
          const values = noise(200, 1, random, (gene) => level(gene, 0) + (gene % 2 ? offset : -offset));
          return isScored(bench, await bench.cohort(values), file);
        };
        return { wrong: await scored(1.5), found: await scored(0) };
      },
  },
};
