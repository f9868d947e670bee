import { defaultsJob } from './ap-isa.js';

/** One method with its defaults, on a cohort as large as TCGA's of the breast. */
export const largeJob = (method, name, seconds) => ({
  ...defaultsJob(method, name),
  title: `${name} with defaults, 20,000 x 1,100`,
  files: (make) => ({ expression: make.cohort({ genes: 20_000, samples: 1100 }) }),
  repeats: 1,
  limits: { seconds },
});

// The limit is for processor time, which is the time on one thread.
export default {
  ...largeJob('isa', "ISA's grid"),
  limits: undefined,
  remark(_, { nodeSingle }) {
    if (!nodeSingle) return '';
    return `under 8 s on one thread: ${nodeSingle.seconds < 8 ? 'met' : '**missed**'}`;
  },
};
