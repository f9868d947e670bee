import { activitiesJob } from '../activities.js';

export default activitiesJob({
  name: 'Reactome',
  shipped: 'reactome.gmt.gz',
  decouplerSamples: 100,
});
