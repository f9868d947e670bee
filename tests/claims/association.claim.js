import { names, shuffled } from './support/bench.js';

/** Every tile that the overview marks, as its column and group. */
const marksOf = ({ features, groups }) =>
  features.flatMap(({ column, states }) => groups.filter((_, group) => states[group]).map((name) => [column, name]));

export default {
  claim: 'A group goes with a clinical feature',
  nominal: 0.05,
  shuffled: {
    data: 'SCAN-B: five groups of 10 to 200 patients drawn at random, against every column',
    async prepare(bench) {
      const { clinical, samples } = await bench.real('scanb');
      return async ({ random }) => {
        const groups = [10, 20, 50, 100, 200].map((size) => ({
          name: `${size}`,
          samples: shuffled(samples, random).slice(0, size),
        }));
        return { wrong: marksOf(await bench.run('associate', { clinical, groups })).length > 0 };
      };
    },
  },
  planted: {
    data: '120 patients; one group goes with one of six columns, three groups with none',
    prepare:
      (bench) =>
      async ({ random }) => {
        const samples = names('s', 120);
        const draw = (levels) => samples.map(() => `level ${Math.floor(levels * random())}`);
        const tied = samples.map((_, row) => (random() < (row < 30 ? 0.9 : 0.2) ? 'pos' : 'neg'));
        const columns = { tied, a: draw(2), b: draw(3), c: draw(8), d: samples.map(random), e: samples.map(random) };
        const others = [10, 30, 60].map((size) => ({
          name: `${size}`,
          samples: shuffled(samples, random).slice(0, size),
        }));
        const groups = [{ name: 'planted', samples: samples.slice(0, 30) }, ...others];
        const marks = marksOf(await bench.run('associate', { clinical: await bench.table(columns), groups }));
        const found = marks.some(([column, group]) => column === 'tied' && group === 'planted');
        return { wrong: (marks.length - found) / Math.max(1, marks.length), found };
      },
  },
};
