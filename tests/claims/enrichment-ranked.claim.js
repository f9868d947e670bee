import { plantedSets, randomPatients } from './support/enrichment.js';

export default {
  claim: 'A gene set is up or down, by ranks',
  nominal: 0.05,
  shuffled: randomPatients({ method: 'camera' }),
  planted: plantedSets({ method: 'camera' }),
};
