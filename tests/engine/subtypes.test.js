import { readFileSync } from 'node:fs';
import { mean, randomLcg, range, shuffler, tsvParse, tsvParseRows } from 'd3';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import { rowOf } from '../../web/engine/values.ts';
import { realData, realDataTest, useEngine } from './support/engine.js';
import { tableFrom } from './support/tables.js';

const engine = await useEngine();
const call = (inputs, options) => engine.run('subtypes', inputs, options);
const byName = ({ samples, calls }) => new Map(samples.map((sample, index) => [sample, calls[index]]));
const agreement = ({ samples, calls }, known) =>
  calls.filter((name, index) => name === known.get(samples[index])).length / calls.length;
const make = async (inputs) => (await engine.run('makeCohort', inputs)).cohort;
const centresOf = ({ genes, centres }) =>
  make({ genes, samples: ['centre'], values: centres.map((centre) => [centre]) });

/** A copy without clinical data. */
async function part(cohort, wanted, { rename = (gene) => gene, change = (value) => value } = {}) {
  const { genes, samples, values } = await engine.run('slice', { cohort, ...wanted });
  const rows = genes.map((_, gene) => Array.from(rowOf(values, gene), (value, sample) => change(value, gene, sample)));
  return make({ genes: genes.map(rename), samples, values: rows });
}

const { cohort, centroids, truth } = await engine.run('simulate', {}, { samples: 240 });
const known = new Map(truth.subtypes.flatMap(({ name, samples }) => samples.map((sample) => [sample, name])));
const having = (...names) => [...known.keys()].filter((sample) => names.includes(known.get(sample)));
const whole = await call({ cohort, centroids });
const { genes } = whole;

describe('on a simulated cohort', () => {
  test('finds the planted subtypes, with ER status or without', async () => {
    expect(whole.centring).toBe('mix-corrected');
    expect(agreement(whole, known)).toBeGreaterThan(0.97);
    expect(agreement(await call({ cohort: await part(cohort, { genes }), centroids }), known)).toBeGreaterThan(0.9);
    const sorted = whole.correlations[0].toSorted((a, b) => b - a);
    expect(whole.margins[0]).toBe(sorted[0] - sorted[1]);
    expect(whole.runnersUp[0]).toBe(whole.classes[whole.correlations[0].indexOf(sorted[1])]);
  });

  test('refuses a one-sided cohort and a single sample, and calls both from stored centres', async () => {
    const centres = await centresOf(whole);
    for (const [samples, reason] of [
      [having('LumA', 'LumB'), 'one-sided'],
      [having('Basal'), 'one-sided'],
      [whole.samples.slice(0, 1), 'cannot be centred on itself'],
    ]) {
      const some = await part(cohort, { genes, samples });
      await expect(call({ cohort: some, centroids })).rejects.toThrow(reason);
      expect(agreement(await call({ cohort: some, centroids, centres }), byName(whole))).toBe(1);
    }
    const fewer = await centresOf({ genes: genes.slice(3), centres: whole.centres.slice(3) });
    expect((await call({ cohort, centroids, centres: fewer })).genes).toEqual(genes.slice(3));
    const ratios = await part(cohort, { genes }, { change: (value, gene) => value - whole.centres[gene] });
    await expect(call({ cohort: ratios, centroids, centres })).rejects.toThrow('another platform');
  });

  test('asks before it centres a cohort that lacks an end, or is small', async () => {
    for (const [samples, reason] of [
      [having('Her2', 'LumA', 'LumB'), 'one-sided'],
      [having('Basal', 'Her2', 'LumB'), 'too few LumA'],
      [having('Basal', 'LumA'), 'one-sided'],
      [whole.samples.slice(0, 45), 'that takes 50'],
    ]) {
      const some = await part(cohort, { genes, samples });
      const { message, question } = await call({ cohort: some, centroids }).catch((error) => error);
      expect(message).toContain(reason);
      expect((await call({ cohort: some, centroids }, question.answers[1].options)).centring).toBe('median');
    }
  });

  test('tells one sample of another platform by the spreads saved with the centres', async () => {
    const values = whole.centres.map((centre, gene) => [centre, whole.spreads[gene]]);
    const centres = await make({ genes, samples: ['centre', 'spread'], values });
    const one = (change) => part(cohort, { genes, samples: whole.samples.slice(0, 1) }, { change });
    expect((await call({ cohort: await one(), centroids, centres })).calls).toEqual(whole.calls.slice(0, 1));
    const otherBaselines = (value, gene) => value + 3 * whole.spreads[gene] * (gene % 2 ? 1 : -1);
    const compressed = (value, gene) => whole.centres[gene] + 0.3 * (value - whole.centres[gene]);
    for (const change of [otherBaselines, compressed]) {
      await expect(call({ cohort: await one(change), centroids, centres })).rejects.toThrow('another platform');
    }
  });

  test('gives the same calls in a mostly luminal cohort, whatever the order of the classes', async () => {
    const samples = [...having('LumA', 'LumB'), ...having('Basal').slice(0, 22), ...having('Her2').slice(0, 8)];
    const skewed = await part(cohort, { genes, samples });
    const corrected = await call({ cohort: skewed, centroids });
    expect(corrected.centring).toBe('mix-corrected');
    expect(agreement(corrected, byName(whole))).toBeGreaterThan(0.95);
    const turned = await part(centroids, { genes, samples: whole.classes.toReversed() });
    const { centres } = await call({ cohort: skewed, centroids: turned });
    for (const [gene, centre] of centres.entries()) expect(centre).toBeCloseTo(corrected.centres[gene], 5);
  });

  test('corrects a skewed mix for centroids that are not of breast cancer', async () => {
    const rename = (gene) => `x${gene}`;
    const samples = [...having('LumA', 'LumB'), ...having('Basal').slice(0, 12)];
    const inputs = {
      cohort: await part(cohort, { genes, samples }, { rename }),
      centroids: await part(centroids, { genes }, { rename }),
    };
    const balanced = await call(inputs);
    expect(balanced.centring).toBe('class-balanced');
    expect(agreement(balanced, known)).toBeGreaterThan(0.9);
    expect(agreement(await call(inputs, { centring: 'median' }), known)).toBeLessThan(agreement(balanced, known));
  });

  test('trains on one cohort and calls another on a shifted scale', async () => {
    const { cohort: training } = await engine.run('simulate', {}, { samples: 150, seed: 2 });
    const shifted = await part(cohort, {}, { change: (value, gene) => 0.3 * value + (gene % 7) });
    const result = await call({ cohort: shifted, training }, { label: 'subtype' });
    expect(result.trained).toBe(true);
    expect(agreement(result, known)).toBeGreaterThan(0.9);
  });

  test('gives the same correlations in any order of genes and samples', async () => {
    const forwards = await call({ cohort: await part(cohort, { genes }), centroids });
    const turned = await part(cohort, { genes: genes.toReversed(), samples: whole.samples.toReversed() });
    expect((await call({ cohort: turned, centroids })).correlations.toReversed()).toEqual(forwards.correlations);
  });

  test('names missing genes, refuses too few, and gives no call to an empty sample', async () => {
    const gaps = await part(
      cohort,
      { genes: genes.slice(2) },
      { change: (value, _, sample) => (sample === 0 ? null : value) },
    );
    const { missingGenes, calls } = await call({ cohort: gaps, centroids });
    expect(missingGenes).toEqual(expect.arrayContaining(genes.slice(0, 2)));
    expect(calls.slice(0, 2)).toEqual([null, known.get(whole.samples[1])]);
    await expect(call({ cohort: await part(cohort, { genes: genes.slice(0, 9) }), centroids })).rejects.toThrow(
      'Only 9 of',
    );
  });
});

describe('on public cohorts', () => {
  const read = async (path) => engine.read(await openFile(realData(path)));
  const matrix = async (path) => (await read(path)).cohort;

  realDataTest('gives all 200 published PAM50 calls', async () => {
    const result = await call({
      cohort: await matrix('parker200/expression.tsv'),
      centroids: await matrix('centroids/pam50_centroids.txt'),
    });
    const [header, ...published] = tsvParseRows(readFileSync(realData('parker200/expected.tsv'), 'utf8'));
    expect(result.calls).toEqual(published.map((row) => row[header.indexOf('Call')]));
    const errors = published.flatMap((row, sample) =>
      result.classes.map((name, k) => Math.abs(row[header.indexOf(name)] - result.correlations[sample][k])),
    );
    expect(Math.max(...errors)).toBeLessThan(0.002);
  });

  realDataTest('calls scanb whole and refuses either side of it, with ER status or without', async () => {
    const cohort = await matrix('scanb/expression.tsv.gz');
    const centroids = await matrix('centroids/pam50_current_symbols.tsv');
    const rows = tsvParse(readFileSync(realData('scanb/clinical.tsv'), 'utf8'));
    const published = new Map(rows.map(({ sample, PAM50 }) => [sample, PAM50]));
    const tables = [await tableFrom(engine, { sample: [...published.keys()], ER: rows.map(({ ER }) => ER) })];
    const { genes } = await call({ cohort, centroids });
    for (const side of ['pos', 'neg', undefined]) {
      const alone = await part(cohort, {
        genes,
        samples: rows.filter(({ ER }) => ER === (side ?? ER)).map(({ sample }) => sample),
      });
      for (const some of [alone, (await engine.run('join', { cohort: alone, tables })).cohort]) {
        if (side) await expect(call({ cohort: some, centroids })).rejects.toThrow('reference centres');
        else expect(agreement(await call({ cohort: some, centroids }), published)).toBeGreaterThan(0.9);
      }
    }
  });

  realDataTest('random 60s of a noisy cohort get the calls of the whole more often than by their medians', async () => {
    const centroids = await matrix('centroids/pam50_current_symbols.tsv');
    const cohort = await matrix('duke_gse3143/expression.tsv.gz');
    const shuffle = shuffler(randomLcg(3));
    const { genes, samples } = await call({ cohort, centroids });
    const parts = await Promise.all(
      range(30).map(() => part(cohort, { genes, samples: shuffle([...samples]).slice(0, 60) })),
    );
    const agreementsBy = async (centring) => {
      const known = byName(await call({ cohort, centroids }, { centring }));
      const results = await Promise.allSettled(parts.map((some) => call({ cohort: some, centroids }, { centring })));
      return results.flatMap(({ value }) => (value ? [agreement(value, known)] : []));
    };
    const agreements = await agreementsBy('auto');
    expect(agreements.length).toBeGreaterThanOrEqual(27);
    expect(Math.min(...agreements)).toBeGreaterThanOrEqual(0.85);
    expect(mean(agreements)).toBeGreaterThan(mean(await agreementsBy('median')));
  });

  realDataTest('accepts mixed array cohorts without clinical data', async () => {
    const centroids = await matrix('centroids/pam50_current_symbols.tsv');
    for (const path of ['vdx/expression.tsv', 'nki150/expression.tsv', 'duke_gse3143/expression.tsv.gz']) {
      const { groups } = await call({ cohort: await matrix(path), centroids });
      expect(groups[0].samples.length).toBeGreaterThan(15);
    }
  });
});
