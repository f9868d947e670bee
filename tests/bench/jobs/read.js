import { close } from '../agreement.js';

export default {
  title: 'Read 20,000 x 1,100 TSV',
  files: (make) => ({ expression: make.cohort({ genes: 20_000, samples: 1100 }) }),
  run: ({ engine, files }) => engine.read(files.expression),
  async answer({ cohort, rows, columns }, { engine }) {
    const { values } = await engine.run('slice', { cohort, samples: ['T1100'] });
    return [rows, columns, ...values.values];
  },
  agrees: close,
  peers: [
    { name: 'pyarrow', script: 'read.py', target: 2 },
    { name: 'data.table', script: 'read.R', target: 2 },
  ],
};
