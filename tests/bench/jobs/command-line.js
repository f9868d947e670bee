// Whole calls of the command line: starting, reading the files, the analysis and printing.
import { inCommandLine } from '../runners.js';

const calls = [
  ['inspect'],
  ['findings'],
  ['partitions'],
  ['biclusters'],
  ['contexts'],
  ['decompose'],
  ['quality'],
  ['screen'],
  ['survival', '--by', 'ESR1'],
];

export default {
  title: 'Whole calls of the command line, 10,000 x 400',
  nodeOnly: true,
  threadedOnly: true,
  repeats: 1,
  files: (make) => ({
    expression: make.real('scanb/expression.tsv.gz') ?? make.cohort({ genes: 10_000, samples: 400 }),
    ...(make.real('scanb/clinical.tsv') && { clinical: make.real('scanb/clinical.tsv') }),
  }),
  run: ({ files: { expression, clinical }, engine }) =>
    calls
      .filter(([command]) => clinical || !['screen', 'survival'].includes(command))
      .map(([command, ...flags]) => {
        const given = [expression.path, ...(clinical ? ['--clinical', clinical.path] : []), ...flags];
        const start = performance.now();
        inCommandLine([command, ...given], engine.threads);
        return [[command, ...flags].join(' '), (performance.now() - start) / 1000];
      }),
  answer: (rows) => rows,
  table: (rows) => [['Call', 'Time'], rows],
};
