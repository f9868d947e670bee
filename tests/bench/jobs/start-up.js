// Whole runs of the command line on a tiny file, so that nearly all of the time is start-up.
import { inCommandLine } from '../runners.js';

export default {
  title: 'Command line: inspect a tiny file',
  nodeOnly: true,
  limits: { seconds: 0.15 },
  files: (make) => ({ expression: make.cohort({ genes: 100, samples: 10 }) }),
  run: ({ files, engine }) => String(inCommandLine(['inspect', files.expression.path], engine.threads)),
  answer: (printed) => JSON.parse(printed).genes.length,
  check: (genes) => genes === 100,
};
