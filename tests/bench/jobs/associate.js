import { close } from '../agreement.js';
import { generator } from '../outcome-cohort.js';

const samples = Array.from({ length: 1100 }, (_, index) => `P${index}`);

export default {
  title: 'Association of 200 groups of 10 to 300 patients with a column of 30 levels',
  files(make) {
    const { uniform } = generator(1);
    const sites = samples.map(() => Math.floor(30 * uniform() ** 2));
    return {
      clinical: make.text('thirty-sites.tsv', function* () {
        yield `sample\tsite\n${samples.map((sample, index) => `${sample}\tsite${10 + sites[index]}\n`).join('')}`;
      }),
      // Every fourth group is rich in one site.
      groups: make.text('site-groups.gmt', function* () {
        for (let group = 0; group < 200; group++) {
          const chanceAt = (site) => 0.01 * 30 ** (group / 200) * (group % 4 === 0 && site === group % 30 ? 4 : 1);
          yield `G${group}\t\t${samples.filter((_, index) => uniform() < chanceAt(sites[index])).join('\t')}\n`;
        }
      }),
    };
  },
  async prepare({ files, read }) {
    const rows = (await files.groups.text()).trimEnd().split('\n');
    const groups = rows.map((row) => row.split('\t')).map(([name, , ...members]) => ({ name, samples: members }));
    return { inputs: { clinical: await read('clinical', { as: 'table' }), groups } };
  },
  run: ({ engine, inputs }) => engine.run('associate', inputs),
  // Where both sides draw random tables, or one uses chi-squared, the p-values agree only roughly.
  answer: ({ columns: [{ groups }] }) => ({
    levels: groups.map(({ levels }) => Math.log(Math.min(...levels.map(({ p }) => p)))),
    tables: groups.map(({ p }) => p),
  }),
  agrees: (ours, theirs) => close(ours.levels, theirs.levels) && close(ours.tables, theirs.tables, 0.12),
  limits: { seconds: 1 },
  peers: [{ name: 'R fisher.test', script: 'associate.R', target: 2 }],
};
