import { againstTruth, names, shuffled } from './support/bench.js';

const differing = ({ groups }) =>
  groups.filter(({ regions }) => regions.some(({ contrast }) => (contrast.q ?? 1) < 0.05)).map(({ name }) => name);

const drawn = (samples, genes, random) =>
  [10, 30, 60].map((size) => ({
    name: `${size}`,
    samples: shuffled(samples, random).slice(0, size),
    genes: shuffled(genes, random).slice(0, 10),
  }));

export default {
  claim: 'The methylation of a group’s genes differs from the rest',
  nominal: 0.05,
  shuffled: {
    data: 'TCGA 2012: three groups of patients and probes drawn at random',
    async prepare(bench) {
      const { cohort } = await bench.readReal('tcga2012_methylation/beta.tsv.gz');
      const { genes: probes, samples } = await bench.run('slice', { cohort });
      const genes = names('g', probes.length);
      const manifest = await bench.table({ gene: genes }, probes);
      return async ({ random }) => {
        const result = await bench.run('methylation', {
          methylation: cohort,
          manifest,
          groups: drawn(samples, genes, random),
        });
        return { wrong: differing(result).length > 0 };
      };
    },
  },
  planted: {
    data: '120 patients; the genes of one group in four are more methylated',
    prepare:
      (bench) =>
      async ({ random }) => {
        const [samples, genes] = [names('s', 120), names('g', 60)];
        const values = genes.map((_, gene) =>
          samples.map((_, row) => 0.8 * random() + (gene < 10 && row < 30 ? 0.15 : 0)),
        );
        const groups = [
          { name: 'planted', samples: samples.slice(0, 30), genes: genes.slice(0, 10) },
          ...drawn(samples, genes.slice(10), random),
        ];
        return againstTruth(
          differing(await bench.run('methylation', { methylation: await bench.cohort(values), groups })),
          ['planted'],
        );
      },
  },
};
