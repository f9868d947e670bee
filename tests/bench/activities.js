// What the two jobs on activities share.
import { correlation } from './agreement.js';

const compared = 100;
const needs = ['r-bioc-gsva', 'r-bioc-decoupler', 'r-cran-data.table', 'r-cran-jsonlite'];

/**
 * The peers would take minutes on the whole cohort. GSVA's time grows faster than the samples, so scaling it in
 * proportion understates it. Much of decoupleR's time does not grow with the samples, so it is not scaled at all.
 */
export const activitiesJob = ({ name, shipped, decouplerSamples }) => ({
  title: `Activities of ${name} sets, 12,000 x 1,100`,
  files: (make) => ({
    expression: make.cohortNamedAfter(shipped, { genes: 12_000, samples: 1100 }),
    geneSets: make.shipped(shipped),
  }),
  prepare: async ({ read }) => ({ cohort: await read('expression'), geneSets: await read('geneSets') }),
  run: ({ engine, cohort, geneSets }) => engine.run('decompose', { cohort, geneSets }, { weights: false }),
  answer: ({ components, activities: { values, columns } }) =>
    Object.fromEntries(
      components.map((set, j) => [set, Array.from({ length: compared }, (_, sample) => values[sample * columns + j])]),
    ),
  // The methods differ, so they need only rank the samples alike in a typical set.
  agrees(ours, theirs) {
    const shared = Object.keys(theirs).filter((set) => set in ours);
    const alike = shared.filter((set) => correlation(ours[set], theirs[set]) > 0.6);
    return alike.length > Object.keys(ours).length / 2;
  },
  peers: [
    {
      name: 'GSVA, 110 samples, time x 10',
      settings: { method: 'gsva', samples: 110, scaled: true, compared },
      target: 20,
    },
    {
      name: `decoupleR wsum${decouplerSamples < 1100 ? `, only ${decouplerSamples} samples` : ''}`,
      settings: { method: 'wsum', samples: decouplerSamples, scaled: false, compared },
      target: 2,
    },
  ].map((peer) => ({ ...peer, script: 'activities.R', debian: true, needs, slow: true })),
});
