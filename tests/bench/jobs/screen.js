import { close } from '../agreement.js';
import { joinedInputs, outcomeFiles } from '../outcome-cohort.js';

export default {
  title: 'Cox screen of 20,000 genes in 1,100 patients, adjusted for age',
  files: (make) => outcomeFiles(make, 20_000, 1100),
  prepare: joinedInputs,
  run: ({ engine, inputs }) => engine.run('screen', inputs, { covariates: ['age'] }),
  answer: ({ features }) => features.slice(0, 100).map(({ perSd }) => perSd.coefficient),
  agrees: close,
  limits: { seconds: 1 },
  peers: [{ name: 'R survival', script: 'screen.R', target: 50, slow: true }],
};
