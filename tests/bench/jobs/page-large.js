import { overviewJob } from '../in-app.js';

export default overviewJob({
  title: 'The page: from dropping 20,000 x 1,100 to the overview',
  files: (make) => ({ expression: make.cohort({ genes: 20_000, samples: 1100 }) }),
  limits: { firstLook: 3, seconds: 12, megabytes: 600 },
});
