import { activitiesJob } from '../activities.js';

export default activitiesJob({
  name: 'Hallmark',
  shipped: 'msigdb-hallmark.gmt.gz',
  decouplerSamples: 1100,
});
