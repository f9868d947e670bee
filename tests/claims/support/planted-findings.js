// Simulated cohorts for the claims about contexts and findings.
import { randomNormal } from 'd3';
import { names, noise } from './bench.js';

export const [geneCount, sampleCount] = [300, 60];
export const plantedGenes = names('g', 20);

/** The first 20 genes are raised in the first 18 samples. `more(gene, sample)` adds to that. */
export const plantedValues = (random, more = () => 0) =>
  noise(geneCount, sampleCount, random, (gene, sample) => (gene < 20 && sample < 18 ? 5 : 0) + more(gene, sample));

/** Moves the next 30 genes along one normal gradient. */
export function gradient(random) {
  const levels = Array.from({ length: sampleCount }, randomNormal.source(random)(0, 1.5));
  return (gene, sample) => (gene >= 20 && gene < 50 ? levels[sample] : 0);
}

export const isPlanted = ({ genes }) =>
  2 * genes.slice(0, 20).filter((gene) => plantedGenes.includes(gene)).length > Math.min(20, genes.length);

/** Whether any of the groups is not the planted one, and whether one is. */
export const judged = (groups) => ({ wrong: !groups.every(isPlanted), found: groups.some(isPlanted) });

/** Trials in which `find(cohort)` must list nothing. */
export const shuffledGenes = (find) => ({
  data: 'Wang 2005, 300 genes: each gene shuffled on its own',
  quickRuns: 8,
  async prepare(bench) {
    const { cohort } = await bench.real('vdx', { matrix: 'expression.tsv', keepTopGenes: 300 });
    return async ({ seed }) => {
      const shuffled = await bench.run('shuffleGenes', { cohort }, { seed });
      return { wrong: (await find(bench, shuffled.cohort)).length > 0 };
    };
  },
});

/** Trials in which `find(cohort)` must list the planted group alone. */
export const onePlantedGroup = (find) => ({
  data: '300 genes x 60 samples; 20 genes are raised in 18 samples',
  quickRuns: 8,
  prepare:
    (bench) =>
    async ({ random }) =>
      judged(await find(bench, await bench.cohort(plantedValues(random)))),
});
