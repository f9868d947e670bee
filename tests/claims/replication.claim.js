import { mean } from 'd3';
import { names, noise, shuffled } from './support/bench.js';

const isReplicated = ({ verdict }) => verdict === 'replicated';

export default {
  claim: 'An association replicates in another cohort',
  nominal: 0.05,
  shuffled: {
    data: 'Wang 2005: a model of its ER groups, applied with the clinical rows shuffled',
    async prepare(bench) {
      const { cohort, clinical } = await bench.real('vdx', { matrix: 'expression.tsv' });
      const { groups } = await bench.run('levels', { clinical }, { by: 'ER' });
      const { file } = await bench.run('freeze', { cohort, groups });
      const { cohort: bare } = await bench.readReal('vdx/expression.tsv');
      const { samples } = await bench.run('slice', { cohort: bare, genes: [] });
      const { groups: grades } = await bench.run('levels', { clinical }, { by: 'grade' });
      const column = (levels) => samples.map((sample) => levels.find((each) => each.samples.includes(sample))?.name);
      const columns = { ER: column(groups), grade: column(grades) };
      return async ({ random }) => {
        const table = await bench.table(columns, shuffled(samples, random));
        const { associations } = await bench.run('apply', { cohort: await bench.joined(bare, table), model: file });
        return {
          wrong: mean(
            associations.filter(({ observed }) => observed),
            isReplicated,
          ),
        };
      };
    },
  },
  planted: {
    data: '80 patients; of two columns tied to a group in the first cohort, one is in the second',
    async prepare(bench) {
      const samples = names('s', 80);
      const made = async (random, lapsed) => {
        const column = (tied) => samples.map((_, row) => (random() < (tied && row < 30 ? 0.95 : 0.15) ? 'pos' : 'neg'));
        const cohort = await bench.cohort(noise(100, 80, random, (gene, row) => 5 + (gene < 20 && row < 30 ? 2 : 0)));
        return bench.joined(cohort, await bench.table({ lasting: column(true), lapsing: column(!lapsed) }));
      };
      return async ({ random }) => {
        const groups = [{ name: 'planted', samples: samples.slice(0, 30) }];
        const { file } = await bench.run('freeze', { cohort: await made(random, false), groups });
        const { associations } = await bench.run('apply', { cohort: await made(random, true), model: file });
        const replicated = associations.filter(isReplicated).map(({ original }) => original.feature);
        return { wrong: replicated.includes('lapsing'), found: replicated.includes('lasting') };
      };
    },
  },
};
