import { names, noise, shuffled } from './support/bench.js';

const plates = (samples, random) =>
  shuffled(
    samples.map((_, sample) => `plate ${sample % 4}`),
    random,
  );
const isFollowed = ({ effects }, name) => effects.find(({ column }) => column === name).followed !== null;

export default {
  claim: 'Beware of a batch effect',
  nominal: 0.01,
  shuffled: {
    data: 'Wang 2005: 40 of its tumours, dealt at random to four plates',
    async prepare(bench) {
      const { cohort: all, samples } = await bench.real('vdx', { matrix: 'expression.tsv' });
      const some = samples.slice(0, 40);
      const { cohort } = await bench.run('prepare', {
        cohort: all,
        sampleList: await bench.table({ kept: some }, some),
      });
      return async ({ random }) => {
        const joined = await bench.joined(cohort, await bench.table({ plate: plates(some, random) }, some));
        return { wrong: isFollowed(await bench.run('pca', { cohort: joined }), 'plate') };
      };
    },
  },
  planted: {
    data: '40 samples of noise; their batch shifts 30 of 100 genes, and their plate none',
    prepare:
      (bench) =>
      async ({ random }) => {
        const samples = names('s', 40);
        const cohort = await bench.cohort(noise(100, 40, random, (gene, sample) => (gene < 30 ? sample % 2 : 0)));
        const table = await bench.table({
          batch: samples.map((_, sample) => sample % 2),
          plate: plates(samples, random),
        });
        const pca = await bench.run('pca', { cohort: await bench.joined(cohort, table) });
        return { wrong: isFollowed(pca, 'plate'), found: isFollowed(pca, 'batch') };
      },
  },
};
