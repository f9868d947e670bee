import { againstTruth, shuffled } from './support/bench.js';
import { plantedOutcomes, shuffledSurvival } from './support/outcomes.js';

const drawn = (sizes, samples, random) =>
  sizes.map((size, index) => ({ name: `${index}`, samples: shuffled(samples, random).slice(0, size) }));
const different = ({ groups }) => groups.filter(({ rest }) => rest?.q < 0.05).map(({ name }) => name);

export default {
  claim: "A group's survival differs from the rest's",
  nominal: 0.05,
  shuffled: {
    data: "SCAN-B's 63 Basal tumours, with 7 deaths: 20 groups of 3 to 22 drawn at random",
    async prepare(bench) {
      const { draw, samples } = await shuffledSurvival(bench, { keep: ({ PAM50 }, row) => PAM50[row] === 'Basal' });
      const sizes = Array.from({ length: 20 }, (_, index) => index + 3);
      return async ({ random }) => {
        const inputs = { ...(await draw(random)), groups: drawn(sizes, samples, random) };
        return { wrong: different(await bench.run('survival', inputs)).length > 0 };
      };
    },
  },
  planted: {
    data: '150 patients; one group at high risk, and ten of 3 to 30 drawn at random',
    prepare:
      (bench) =>
      async ({ random }) => {
        const { inputs, samples, values } = await plantedOutcomes(bench, random);
        const planted = { name: 'planted', samples: samples.filter((_, sample) => values[0][sample] > 0.5) };
        const groups = [planted, ...drawn([3, 3, 4, 5, 6, 8, 10, 15, 20, 30], samples, random)];
        return againstTruth(different(await bench.run('survival', { ...inputs, groups })), ['planted']);
      },
  },
};
