// A frozen model on other platforms and other mixes of patients: it is right, or it asks.
import { mean } from 'd3';
import { describe, expect, test } from 'vitest';
import { presenter } from '../../web/analyses/models/presenters/apply.ts';
import { rowOf } from '../../web/engine/values.ts';
import { jaccard } from '../bench/agreement.js';
import { Bench } from '../claims/support/bench.js';
import { realDataTest, useEngine } from './support/engine.js';

const engine = await useEngine({ threads: 1 });
const bench = new Bench(engine);
const apply = (cohort, model, options) => engine.run('apply', { cohort, model }, options);
const named = (list, wanted) => list.find(({ name }) => name === wanted);

/** `change` maps a gene's values, in the wanted samples, to new ones. */
async function partOf(cohort, wanted, change = (values) => values) {
  const { genes, samples, values } = await engine.run('slice', { cohort, ...wanted });
  const rows = genes.map((_, gene) => change([...rowOf(values, gene)], gene));
  return bench.cohort(rows, { genes, samples, scale: 'log' });
}

const otherPlatform = (values, gene) => values.map((value) => 0.3 * value + (gene % 7));
const centred = (values) => {
  const centre = mean(values);
  return values.map((value) => value - centre);
};

const first = await engine.run('simulate', {}, { samples: 200, genes: 1000 });
const second = await engine.run('simulate', {}, { samples: 240, genes: 1000, seed: 2 });
const groups = first.truth.subtypes.map(({ name, samples }) => ({ name, samples }));
const { file } = await engine.run('freeze', { cohort: first.cohort, groups });
const having = (...names) => names.flatMap((name) => named(second.truth.subtypes, name).samples);

describe('on simulated cohorts', () => {
  test('a cohort richer in basal tumours is weighted to the mix of the model', async () => {
    const samples = [...having('Basal'), ...having('Her2', 'LumA', 'LumB').filter((_, index) => index % 3 === 0)];
    const cohort = await partOf(second.cohort, { samples }, otherPlatform);
    const basalBy = async (options) =>
      jaccard(named((await apply(cohort, file, options)).groups, 'Basal').samples, having('Basal'));
    expect(await basalBy()).toBeGreaterThan(0.95);
    expect(await basalBy({ centring: 'cohort' })).toBeLessThan(await basalBy());
  });

  test.each(['Basal', 'LumA', 'LumB'])('%s tumours alone on another scale get no calls', async (name) => {
    const cohort = await partOf(second.cohort, { samples: having(name) }, otherPlatform);
    const { question, groups } = await apply(cohort, file).catch((error) => error);
    if (question) expect((await apply(cohort, file, question.answers[0].options)).centring).toBe('cohort');
    else expect(groups).toEqual([]);
  });

  test('a one-sided cohort that was centred on itself does not pass for a centred model’s platform', async () => {
    const model = await engine.run('freeze', { cohort: await partOf(first.cohort, {}, centred), groups });
    const cohort = await partOf(second.cohort, { samples: having('LumA') }, centred);
    const { groups: called = [] } = await apply(cohort, model.file).catch((error) => error);
    expect(called).toEqual([]);
  });

  test('one sample is scored by a model of centred values only if its file lists the same genes', async () => {
    const model = await engine.run('freeze', { cohort: await partOf(first.cohort, {}, centred), groups });
    const others = await partOf(second.cohort, {}, centred);
    const samples = having('Basal').slice(0, 1);
    const alone = await partOf(others, { samples });
    expect(named((await apply(alone, model.file)).groups, 'Basal').samples).toEqual(samples);
    const { genes } = await engine.run('slice', { cohort: alone });
    const { question } = await apply(await partOf(alone, { genes: genes.slice(9) }), model.file).catch(
      (error) => error,
    );
    expect(question.text).toContain('not on the scale');
  });

  test('one sample of another platform, among samples of the model’s own, is in no group and no rest', async () => {
    const stray = (values, gene) => values.with(0, otherPlatform(values, gene)[0]);
    const { samples, groups: called, notes } = await apply(await partOf(second.cohort, {}, stray), file);
    expect(notes.join()).toContain(`Did not score ${samples[0]}:`);
    for (const { population } of called) expect(population).toEqual(samples.slice(1));
  });

  test('groups of samples drawn at random are left out, and a group is fitted within its population', async () => {
    const { samples } = await engine.run('slice', { cohort: first.cohort, genes: [] });
    const population = ['LumA', 'LumB'].flatMap((name) => named(groups, name).samples);
    const arbitrary = { name: 'Arbitrary', samples: samples.filter((_, index) => index % 4 === 0) };
    const { model, notes } = await engine.run('freeze', {
      cohort: first.cohort,
      groups: [arbitrary, { ...named(groups, 'LumB'), population }],
    });
    expect(notes.join()).toContain('Left out Arbitrary');
    expect(model.signatures).toHaveLength(1);
    expect(model.signatures[0].share).toBeCloseTo(named(groups, 'LumB').samples.length / population.length, 1);
  });

  test('three genes of a signature are not scored', async () => {
    const { signatures, reference } = JSON.parse(file);
    const namesIn = (genes) => genes.map(({ name }) => name);
    const lost = new Set(namesIn(named(signatures, 'Her2').genes.slice(3)));
    const genes = [...new Set(namesIn([reference, ...signatures.map((each) => each.genes)].flat())).difference(lost)];
    const result = await apply(await partOf(second.cohort, { genes }), file);
    expect(named(result.signatures, 'Her2')).toMatchObject({ genesFound: 3, members: null, test: null });
    expect(presenter.summary({ result })).toContain('Too few genes were found to test');
  });
});

describe('on public cohorts', () => {
  async function frozen(folder) {
    const opened = await bench.real(folder);
    const { groups } = await engine.run('levels', { clinical: opened.clinical }, { by: 'PAM50' });
    return { ...opened, groups, ...(await engine.run('freeze', { cohort: opened.cohort, groups })) };
  }
  const cache = {};
  const once = (folder) => (cache[folder] ??= frozen(folder));

  realDataTest('no basal tumour of scanb is scored alone against a model of tcga2012_348', async () => {
    const [scanb, tcga] = [await once('scanb'), await once('tcga2012_348')];
    for (const sample of named(scanb.groups, 'Basal').samples) {
      const one = await partOf(scanb.cohort, { genes: tcga.genes, samples: [sample] });
      await expect(apply(one, tcga.file)).rejects.toThrow('not on the scale');
    }
    const luminal = await partOf(scanb.cohort, { genes: tcga.genes, samples: named(scanb.groups, 'LumA').samples });
    await expect(apply(luminal, tcga.file)).rejects.toThrow('one-sided');
  });

  realDataTest('tumours selected by grade or HER2 are called basal or not, and nothing finer', async () => {
    const [scanb, tcga] = [await once('scanb'), await once('tcga2012_348')];
    for (const [by, level] of Object.entries({ grade: '3', HER2: 'pos' })) {
      const { samples } = named((await engine.run('levels', { clinical: scanb.clinical }, { by })).groups, level);
      const result = await apply(await partOf(scanb.cohort, { genes: tcga.genes, samples }), tcga.file);
      expect(result.groups.map(({ name }) => name)).toEqual(['Basal']);
      expect(presenter.summary({ result })).toContain('too far from the model');
    }
  });

  realDataTest('the luminal B signature draws its own group', async () => {
    const { cohort, groups, file } = await once('scanb');
    const called = named((await apply(cohort, file)).groups, 'LumB');
    expect(jaccard(called.samples, named(groups, 'LumB').samples)).toBeGreaterThan(0.7);
  });

  realDataTest('the basal signature holds in a noisy breast cohort, and not in colorectal cancer', async () => {
    const { file } = await once('scanb');
    const breast = await apply((await bench.real('duke_gse3143')).cohort, file);
    expect(named(breast.signatures, 'Basal').test.holds).toBe(true);
    const { cohort: counts } = await bench.readReal('crc_counts/counts.tsv.gz');
    const { directory } = await bench.readShipped('gene-directory.tsv.gz');
    const result = await apply((await engine.run('prepare', { cohort: counts, directory })).cohort, file);
    expect(named(result.signatures, 'Basal').test.holds).toBe(false);
    expect(presenter.summary({ result })).toMatch(
      /in Basal, coherence falls from 0\.5\d to 0\.0\d.*No sample was called/,
    );
  });
});
