import { mean } from 'd3';
import { names, noise, shuffled } from './support/bench.js';

const labelled = ({ assigned }) => mean(assigned, (label) => label !== null);

export default {
  claim: "A sample stands out in a component's genes",
  nominal: 0.05,
  shuffled: {
    data: "SCAN-B, 60 tumours: PROGENy's signatures, with their genes' names shuffled among the cohort's",
    async prepare(bench) {
      const { cohort: whole, genes, samples } = await bench.real('scanb');
      const { values } = await bench.run('slice', { cohort: whole, samples: samples.slice(0, 60) });
      const rowsOf = ({ rows, columns, values }) =>
        Array.from({ length: rows }, (_, row) => Array.from(values.subarray(row * columns, (row + 1) * columns)));
      const cohort = await bench.cohort(rowsOf(values), { genes });
      const progeny = await bench.run('slice', { cohort: (await bench.readShipped('progeny.tsv.gz')).cohort });
      const weights = rowsOf(progeny.values);
      return async ({ random }) => {
        const renamed = { genes: shuffled(genes, random).slice(0, weights.length), samples: progeny.samples };
        const components = await bench.cohort(weights, renamed);
        return { wrong: labelled(await bench.run('decompose', { cohort, components }, { weights: false })) };
      };
    },
  },
  planted: {
    data: '60 samples, 20 gene sets; one set is raised in 12 of the samples',
    async prepare(bench) {
      const geneSets = await bench.geneSets(
        Object.fromEntries(names('set', 20).map((name, set) => [name, names('g', 30, 20 * set)])),
      );
      return async ({ random }) => {
        const cohort = await bench.cohort(noise(600, 60, random, (gene, sample) => (gene < 30 && sample < 12) * 1.5));
        const { assigned } = await bench.run('decompose', { cohort, geneSets }, { weights: false });
        return {
          wrong: mean(assigned, (label, sample) => label !== null && (sample >= 12 || label !== 'set0')),
          found: mean(assigned.slice(0, 12), (label) => label === 'set0'),
        };
      };
    },
  },
};
