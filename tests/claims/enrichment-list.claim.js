import { againstTruth, names, shuffled } from './support/bench.js';
import { enrichedIn } from './support/enrichment.js';

export default {
  claim: "A gene set is enriched among a group's own genes",
  nominal: 0.05,
  shuffled: {
    data: "SCAN-B: 50 higher and 50 lower genes drawn at random, against Reactome's sets",
    async prepare(bench) {
      const { cohort, genes } = await bench.real('scanb');
      const { geneSets } = await bench.readReal('genesets/c2.cp.reactome.v7.0.symbols.gmt');
      return async ({ random }) => {
        const drawn = shuffled(genes, random).slice(0, 100);
        const groups = [{ name: 'drawn', genes: drawn, down: drawn.slice(50) }];
        return { wrong: enrichedIn(await bench.run('enrich', { cohort, geneSets, groups })).length > 0 };
      };
    },
  },
  planted: {
    data: '50 sets of 40 genes; 15 genes of one set are lower, beside 150 higher or lower at random',
    async prepare(bench) {
      const genes = names('g', 2000);
      const cohort = await bench.cohort(genes.map(() => [0]));
      const members = names('set ', 50).map((name, set) => [name, names('g', 40, 40 * set)]);
      const geneSets = await bench.geneSets(Object.fromEntries(members));
      return async ({ random }) => {
        const listed = [...genes.slice(0, 15), ...shuffled(genes.slice(15), random).slice(0, 150)];
        const groups = [{ name: 'list', genes: listed, down: listed.slice(0, 90) }];
        return againstTruth(enrichedIn(await bench.run('enrich', { cohort, geneSets, groups })), ['set 0 down']);
      };
    },
  },
};
