import { close } from '../agreement.js';
import { countFiles } from '../counts-cohort.js';
import { joinedInputs } from '../outcome-cohort.js';

export default {
  title: 'TMM, voom and moderated t-tests of 100 pairs, 20,000 x 200',
  files: (make) => countFiles(make, 20_000),
  prepare: joinedInputs,
  async run({ engine, inputs }) {
    const { cohort } = await engine.run('prepare', { cohort: inputs.cohort });
    return { cohort, markers: await engine.run('markers', { cohort }, { by: 'arm', group: 'b' }) };
  },
  answer: ({ markers: { groups, statistics, values } }) => [
    groups[0].genes.length + groups[1].genes.length,
    Array.from({ length: 1000 }, (_, rank) => values.values[rank * values.columns + statistics.indexOf('t')]),
  ],
  agrees: close,
  peers: [
    { name: 'R edgeR and limma', script: 'voom.R', target: 5, slow: true, debian: true, needs: ['r-bioc-edger'] },
  ],
};
