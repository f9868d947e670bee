import { joinedInputs, outcomeFiles } from '../outcome-cohort.js';

export default {
  title: 'Lasso Cox model in five-by-five folds, 800 patients x 489 genes',
  files: (make) => outcomeFiles(make, 489, 800),
  prepare: joinedInputs,
  run: ({ engine, inputs }) => engine.run('risk', inputs),
  answer: ({ concordance }) => concordance,
  // The two draw different folds.
  agrees: (ours, theirs) => Math.abs(ours - theirs) < 0.03,
  peers: [{ name: 'R glmnet', script: 'risk.R', target: 2, slow: true }],
};
