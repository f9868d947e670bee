import { samePartition } from '../agreement.js';

export default {
  title: 'Affinity propagation, 1,904 samples x 489 genes',
  files: (make) => ({ expression: make.cohort({ genes: 489, samples: 1904 }) }),
  async prepare({ engine, read }) {
    const cohort = await read('expression');
    return { cohort, samples: (await engine.run('slice', { cohort, genes: [] })).samples };
  },
  run: ({ engine, cohort }) => engine.run('affinityPropagation', { cohort }),
  answer: ({ clusters }, { samples }) =>
    samples.map((sample) => clusters.findIndex((cluster) => cluster.samples.includes(sample))),
  agrees: samePartition,
  peers: [
    { name: 'scikit-learn', script: 'affinity.py', target: 12 },
    { name: 'apcluster', script: 'affinity.R', slow: true },
  ],
};
