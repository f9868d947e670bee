import { onePlantedGroup, shuffledGenes } from './support/planted-findings.js';

const find = async (bench, cohort) => (await bench.run('findings', { cohort })).findings;

export default {
  claim: 'A finding is more than chance',
  nominal: 0.05,
  shuffled: shuffledGenes(find),
  planted: onePlantedGroup(find),
};
