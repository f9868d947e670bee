import { adjustedRandIndex } from '../agreement.js';

const size = { genes: 20_000, samples: 1100 };

/** `subtypes` holds the positions of each planted subtype's samples. */
const recovery = (labels, subtypes) =>
  adjustedRandIndex(
    [...new Set(labels)].map((label) => subtypes.map((members) => members.filter((j) => labels[j] === label).length)),
  );

export default {
  title: 'Partitions into 2 to 8 classes, 20,000 x 1,100',
  files: (make) => ({ expression: make.cohort(size) }),
  prepare: async ({ read }) => ({ cohort: await read('expression') }),
  run: ({ engine, cohort }) => engine.run('partitions', { cohort }),
  async answer({ samples, partitions }, { engine }) {
    const simulation = await engine.run('simulate', {}, size);
    await engine.release(simulation);
    const subtypes = simulation.truth.subtypes.map((group) => group.samples.map((sample) => samples.indexOf(sample)));
    return { labels: partitions[0].labels, subtypes };
  },
  // Our first partition must recover the planted subtypes as well as the peer does when told their number.
  agrees: ({ labels, subtypes }, theirs) => recovery(labels, subtypes) >= recovery(theirs, subtypes),
  peers: [
    {
      name: 'ConsensusClusterPlus',
      script: 'partitions.R',
      settings: { genes: 2000, resamples: 100, classes: 5 },
      target: 20,
      slow: true,
      debian: true,
      needs: ['r-bioc-consensusclusterplus'],
    },
  ],
};
