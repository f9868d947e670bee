import { namingSets } from '../engine/support/naming-sets.js';
import { shuffled } from './support/bench.js';

const proliferation = 'MKI67 TOP2A CCNB1 CCNB2 CDK1 CDC20 BUB1 AURKA BIRC5 UBE2C'.split(' ');
const hasBiologicalName = ({ topic }) => topic !== null;

export default {
  claim: 'A finding has a biological name',
  nominal: 0.05,
  shuffled: {
    data: "SCAN-B's findings, with the names of the genes shuffled",
    async prepare(bench) {
      const { cohort, genes } = await bench.real('scanb', { keepTopGenes: 3000 });
      const sets = await namingSets((file) => bench.readShipped(file));
      const { findings } = await bench.run('findings', { cohort, ...sets });
      return async ({ random }) => {
        const others = new Map(shuffled(genes, random).map((gene, index) => [genes[index], gene]));
        const renamed = (list) => list.map((gene) => others.get(gene));
        const groups = findings.map(({ name, samples, genes, down }) => ({
          name,
          samples,
          genes: renamed(genes),
          down: renamed(down),
        }));
        const { names } = await bench.run('nameGroups', { cohort, groups, ...sets });
        return { wrong: names.filter(hasBiologicalName).length / names.length };
      };
    },
  },
  planted: {
    data: '2,000 human genes; one group has 10 genes of the cell cycle among its 40, nine have random genes',
    async prepare(bench) {
      const sets = await namingSets((file) => bench.readShipped(file));
      const golub = await bench.readShipped('golub-expression.tsv.gz');
      const known = (await bench.run('inspect', { cohort: golub.cohort })).genes;
      const genes = [...new Set([...proliferation, ...known])].slice(0, 2000);
      const cohort = await bench.cohort(
        genes.map(() => [0, 1, 2, 3]),
        { genes },
      );
      return async ({ random }) => {
        const drawn = (count) => shuffled(genes, random).slice(0, count);
        const lists = [
          shuffled([...proliferation, ...drawn(30)], random),
          ...Array.from({ length: 9 }, () => drawn(40)),
        ];
        const groups = lists.map((list, index) => ({ name: `${index}`, samples: ['s0'], genes: list }));
        const [planted, ...others] = (await bench.run('nameGroups', { cohort, groups, ...sets })).names;
        return {
          wrong: others.filter(hasBiologicalName).length / others.length,
          found: planted.topic === 'Proliferation',
        };
      };
    },
  },
};
