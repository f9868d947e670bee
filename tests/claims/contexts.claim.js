import { onePlantedGroup, shuffledGenes } from './support/planted-findings.js';

const find = async (bench, cohort) => (await bench.run('contexts', { cohort })).contexts;

export default {
  claim: 'A context is more than chance',
  nominal: 0.05,
  shuffled: shuffledGenes(find),
  planted: onePlantedGroup(find),
};
