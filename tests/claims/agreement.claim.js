import { againstTruth, names, shuffled } from './support/bench.js';

const pairsOf = ({ matches, groups }) =>
  matches.map(({ first, second }) => `${groups[first].name} ${groups[second].name}`);
const drawn = (prefix, sizes, population, random) =>
  sizes.map((size) => ({ name: prefix + size, samples: shuffled(population, random).slice(0, size), population }));

export default {
  claim: 'Two groups share more samples than chance',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: four groups drawn at random among the ER-positive, against the PAM50 subtypes',
    async prepare(bench) {
      const { clinical, samples, columns } = await bench.real('scanb');
      const population = samples.filter((_, row) => columns.ER[row] === 'pos');
      return async ({ random }) => {
        const groupings = [{ name: 'drawn', groups: drawn('drawn', [10, 30, 80, 150], population, random) }];
        const result = await bench.run('agreement', { clinical, groupings }, { columns: ['PAM50'] });
        return { wrong: result.matches.length > 0 };
      };
    },
  },
  planted: {
    data: '200 samples in two sets of five groups, of which one pair overlaps by design',
    async prepare(bench) {
      const samples = names('s', 200);
      const clinical = await bench.table({ any: samples.map(() => 1) });
      return async ({ random }) => {
        const groupings = ['a', 'b'].map((name, side) => ({
          name,
          groups: [{ name, samples: names('s', 40, 15 * side) }, ...drawn(name, [15, 30, 60, 100], samples, random)],
        }));
        return againstTruth(pairsOf(await bench.run('agreement', { clinical, groupings })), ['a b']);
      };
    },
  },
};
