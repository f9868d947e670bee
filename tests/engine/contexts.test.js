import { randomLcg, randomNormal, range, shuffler } from 'd3';
import { expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { jaccard } from '../bench/agreement.js';
import { realData, realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine();
const read = async (path) => (await engine.read(await openFile(realData(path)))).cohort;
const find = (cohort, options) => engine.run('contexts', { cohort }, options);
const rankOf = ({ contexts }, genes) =>
  contexts.findIndex((each) => genes.every((gene) => each.genes.includes(gene))) + 1;

test('the simulated T-cell and adipocyte contexts come back', async () => {
  const { cohort, truth } = await engine.run('simulate', {});
  const { contexts } = await find(cohort);
  for (const planted of truth.contexts.filter(({ name }) => !name.includes('HER2'))) {
    const found = contexts.find(({ genes }) => jaccard(genes, planted.genes) >= 0.9);
    expect(jaccard(found.samples, planted.samples), planted.name).toBeGreaterThanOrEqual(0.9);
  }
});

/** Blocks of genes that overlap in their samples, under noise that leaves many ties between motifs. */
function tangledValues(seed) {
  const noise = randomNormal.source(randomLcg(seed))(0, 0.45);
  const shift = (gene, sample) => (sample >= 4 * (gene % 9) && sample < 4 * (gene % 9) + 14 ? 1.7 : 0);
  return range(150).map((gene) => range(70).map((sample) => (8 + shift(gene, sample) + noise()).toFixed(3)));
}

test('contexts depend on neither the names nor the order of genes and samples', async () => {
  async function contextsOf(values, seed) {
    const shuffled = (count) => shuffler(randomLcg(seed))(range(count));
    const [rows, columns] = [shuffled(150), shuffled(70)];
    const [geneNames, sampleNames] = [shuffled(300), shuffled(200)].map((numbers) => numbers.map((n) => `X${n}`));
    const lines = [
      ['gene', ...columns.map((j) => `s${sampleNames[j]}`)],
      ...rows.map((i) => [geneNames[i], ...columns.map((j) => values[i][j])]),
    ];
    const { cohort } = await engine.read(new File([lines.map((line) => line.join('\t')).join('\n')], 'm.tsv'));
    return (await find(cohort, { merge: seed < 10, permutations: 300 })).contexts.map(({ genes, samples, q }) => ({
      genes: genes.map((gene) => geneNames.indexOf(gene)),
      samples: samples.map((sample) => sampleNames.indexOf(sample.slice(1))).sort(),
      q,
    }));
  }
  for (const seed of [1, 2, 11, 12]) {
    const values = tangledValues(seed);
    const found = await contextsOf(values, seed);
    expect(found.length).toBeGreaterThan(3);
    expect(await contextsOf(values, seed + 3)).toEqual(found);
  }
});

test('a context knows its lower genes, its population and its universe', async () => {
  const { cohort } = await engine.run('simulate', {}, { genes: 1500 });
  const { contexts, genesUsed, counts } = await find(cohort);
  expect(contexts.some(({ down }) => down.length > 0)).toBe(true);
  for (const { down, members, population, universe } of contexts) {
    expect(down).toEqual(members.filter(({ state }) => state === 'low').map(({ gene }) => gene));
    expect([population.length, universe]).toEqual([counts.samples, genesUsed]);
  }
});

test('the steps of Markov clustering conserve flow and end in its clusters', async () => {
  const path = { nodes: 5, from: [0, 1, 2, 3], to: [1, 2, 3, 4] };
  const { flows, clusters } = await engine.run('markovSteps', path, { inflation: 3 });
  expect(clusters).toEqual([[0, 1], [3, 4], [2]]);
  expect(flows[1].values[0]).toBeCloseTo(1 / 4 + 1 / 6, 6);
  for (const { values } of flows) expect(values.reduce((a, b) => a + b)).toBeCloseTo(5, 5);
  await expect(engine.run('markovClusters', { ...path, nodes: 4 })).rejects.toThrow('Edge 3 joins nodes 3 and 4');
});

realDataTest('basal tumours, T cells and adipocytes are among the first contexts of scanb', async () => {
  const cohort = await read('scanb/expression.tsv.gz');
  const result = await find(cohort);
  expect(rankOf(result, ['CD2', 'CD247', 'CD96'])).toBeOneOf([1, 2]);
  expect(rankOf(result, ['ADIPOQ', 'GPD1', 'CIDEA'])).toBeOneOf([2, 3, 4, 5]);
  const { table: clinical } = await engine.read(await openFile(realData('scanb/clinical.tsv')), { as: 'table' });
  const { groups } = await engine.run('levels', { clinical }, { by: 'PAM50' });
  const basal = groups.find(({ name }) => name.includes('Basal')).samples;
  expect(Math.max(...result.contexts.slice(0, 3).map(({ samples }) => jaccard(samples, basal)))).toBeGreaterThan(0.7);
  expect(Math.min(...result.contexts.map(({ genes }) => genes.length))).toBe(4);
  const published = await find(cohort, { unchanged: true, minDriverShare: 0, merge: false, most: 2000 });
  expect(Math.max(...published.contexts.map(({ samples }) => samples.length))).toBeGreaterThan(350);
});

realDataTest('the HER2 amplicon is among the first contexts of vdx', async () => {
  expect(rankOf(await find(await read('vdx/expression.tsv')), ['GRB7', 'STARD3', 'PGAP3', 'ERBB2'])).toBeOneOf([
    1, 2, 3,
  ]);
});

realDataTest('shuffled genes give no context', { timeout: 60_000 }, async () => {
  const cohort = await read('duke_gse3143/expression.tsv.gz');
  const limits = [];
  for (let seed = 1; seed <= 20; seed++) {
    const shuffled = await engine.run('shuffleGenes', { cohort }, { seed });
    limits.push((await find(shuffled.cohort)).limit?.option);
    await engine.release(shuffled);
  }
  expect(limits.filter((option) => option === 'fdr').length).toBeGreaterThanOrEqual(18);
});
