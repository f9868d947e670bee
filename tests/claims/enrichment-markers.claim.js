import { plantedSets, randomPatients } from './support/enrichment.js';

export default {
  claim: "A gene set is enriched among a group's markers",
  nominal: 0.05,
  shuffled: randomPatients({ method: 'markers' }),
  planted: plantedSets({ method: 'markers' }),
};
