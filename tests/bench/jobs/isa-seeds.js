import { jaccard } from '../agreement.js';

const options = { seeds: 1000, seedSide: 'samples', geneThresholds: [1.6], sampleThresholds: [1.6], filter: 'none' };

export default {
  title: (real) => `ISA, 1,000 seeds on ${real ? 'SCAN-B' : '10,000 x 400'}`,
  files: (make) => ({
    expression: make.real('scanb/expression.tsv.gz') ?? make.cohort({ genes: 10_000, samples: 400 }),
  }),
  prepare: async ({ read }) => ({ cohort: await read('expression') }),
  run: ({ engine, cohort }) => engine.run('biclusters', { cohort }, { method: 'isa', ...options }),
  answer: ({ biclusters }) => biclusters.slice(0, 3).map(({ samples }) => samples),
  // The peers draw their own seeds, so they must reach the same leading modules from other starts.
  agrees: (ours, theirs) => ours.length > 0 && ours.every((one) => theirs.some((other) => jaccard(one, other) >= 0.9)),
  peers: [
    { name: 'NumPy, batched', script: 'isa.py', target: 4 },
    { name: 'isa2', script: 'isa.R', settings: { grid: false }, slow: true },
  ],
};
