// How often groups of a few samples, drawn at random from a real cohort, get any marker, and how often groups that do
// differ get one, as a Markdown table: `node tests/bench/small-groups.js [RUNS]`. It needs $EXPRISM_DATA.
import { mean, randomLcg } from 'd3';
import { createEngine } from '../../web/engine/node.ts';
import { markersIn } from '../claims/markers.claim.js';
import { Bench, shuffled } from '../claims/support/bench.js';

const runs = Number(process.argv[2] ?? 500);
const bench = new Bench(await createEngine({ threads: 1 }));
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = (outcomes) => `${(100 * mean(outcomes)).toFixed(1)}%`;

const cohorts = {
  'TCGA colorectal': ['crc_counts', { matrix: 'counts.tsv.gz', keepTopGenes: 1000 }],
  'SCAN-B': ['scanb', { keepTopGenes: 1000 }],
  'Wang 2005': ['vdx', { matrix: 'expression.tsv' }],
  'TCGA 2012': ['tcga2012_348'],
  'Bild 2006': ['duke_gse3143', { keepTopGenes: 1000 }],
  IMvigor210: ['imvigor210'],
};
const designs = {
  '2 against 2': [2, 2],
  '3 against 3': [3, 3],
  '4 against 4': [4, 4],
  '2 against 5': [2, 5],
  '1 against 10': [1, 10],
};

/** As "with the check by shuffling (without)". `draw` gives the group and the samples that it is compared with. */
async function shareWithMarkers(cohort, draw) {
  const [checked, plain] = [[], []];
  for (let run = 0; run < runs; run++) {
    const [samples, others] = draw();
    const inputs = { cohort, groups: [{ name: 'drawn', samples, population: [...samples, ...others] }] };
    const hasMarkers = (shuffle) =>
      bench.scoped(async () => markersIn(await bench.run('markers', inputs, { shuffle })).length > 0);
    plain.push(await hasMarkers(false));
    checked.push(plain.at(-1) && (await hasMarkers(true)));
  }
  return `${percent(checked)} (${percent(plain)})`;
}

print('Cohort', ...Object.keys(designs), '3 basal against 3 luminal A');
for (const [study, source] of Object.entries(cohorts)) {
  const { cohort, clinical, samples, columns } = await bench.real(...source);
  const random = randomLcg(1);
  const cells = [];
  for (const [size, others] of Object.values(designs)) {
    const draw = () => {
      const order = shuffled(samples, random);
      return [order.slice(0, size), order.slice(size, size + others)];
    };
    cells.push(await shareWithMarkers(cohort, draw));
  }
  if (columns.PAM50) {
    const { groups } = await bench.run('levels', { clinical }, { by: 'PAM50' });
    const threeOf = (subtype) => shuffled(groups.find(({ name }) => name === subtype).samples, random).slice(0, 3);
    cells.push(await shareWithMarkers(cohort, () => ['Basal', 'LumA'].map(threeOf)));
  }
  print(study, ...cells);
}
bench.engine.close();
