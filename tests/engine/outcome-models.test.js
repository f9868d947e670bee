import { describe, expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { fromR, geneValues, samples, simulatedInputs } from './support/outcomes.js';
import { expectLike, tableFrom } from './support/tables.js';

const engine = await useEngine();
const inputs = await simulatedInputs(engine);
const [survival, cox, response, screen] = ['survival', 'cox', 'response', 'screen'].map(
  (command) => (options, given) => engine.run(command, { ...inputs, ...given }, options),
);
const ratiosOf = ({ variables }) => variables.flatMap(({ terms }) => terms.map(({ hazard, odds }) => hazard ?? odds));
const withConstant = () =>
  simulatedInputs(engine, { genes: [...fromR.genes, 'FLAT'], values: [...fromR.values, samples.map(() => 2)] });

describe('survival on a number', () => {
  test.each(Object.entries(fromR.cuts))('matches coxph and survdiff: %s', async (cut, expected) => {
    expectLike(await survival({ by: 'MKI67', cut }), { variable: 'MKI67', trend: fromR.trend, ...expected });
  });

  test('cuts where it is told, and refuses a cut that parts no one', async () => {
    const { groups } = await survival({ by: 'MKI67', cutAt: [0, 1] });
    expect(groups.map(({ name }) => name)).toEqual(['MKI67 ≤ 0', '0 < MKI67 ≤ 1', 'MKI67 > 1']);
    expect(groups[2].n).toBe(geneValues('MKI67').filter((value) => value > 1).length);
    await expect(survival({ by: 'MKI67', cutAt: [50] })).rejects.toThrow('leaves no one');
    await expect(survival({ by: 'FLAT' }, await withConstant())).rejects.toThrow('FLAT is 2 in every sample');
  });

  test('parts a gene that is mostly at one value', async () => {
    const values = [samples.map((_, row) => (row < 100 ? 0 : row)), samples.map((_, row) => Math.min(row, 30))];
    const tied = await simulatedInputs(engine, { genes: ['LOW', 'HIGH'], values });
    const sizes = async (by) => (await survival({ by, cut: 'tertiles' }, tied)).groups.map(({ n }) => n);
    expect([await sizes('LOW'), await sizes('HIGH')]).toEqual([
      [100, 40],
      [30, 110],
    ]);
  });

  test("finds maxstat's best cut, and shows only the corrected p", async () => {
    const { bestCut, logRank, groups } = await survival({ by: 'PGR', cut: 'best' });
    const { p, ...exact } = fromR.bestCut;
    expectLike(bestCut, exact);
    expect(Math.abs(bestCut.p / p - 1)).toBeLessThan(0.15);
    expect([logRank.p, groups[0].rest.p, groups[1].rest.q]).toEqual([bestCut.p, bestCut.p, bestCut.p]);
    expect(logRank.chiSquaredP).toBeLessThan(bestCut.p);
  });

  test('takes times in another unit', async () => {
    const [inYears] = (await survival({ at: [2], atUnit: 'years' })).groups[0].at;
    expect(inYears).toEqual({ ...(await survival({ at: [24] })).groups[0].at[0], time: 2 });
  });
});

describe('small groups', () => {
  test('get the exact log-rank p, unless chi-squared is asked for', async () => {
    const small = { clinical: await tableFrom(engine, fromR.exact.data), cohort: undefined };
    const { logRank, groups } = await survival({ by: 'arm' }, small);
    expectLike([logRank, groups[0].rest.p], [{ method: 'exact', p: fromR.exact.p }, fromR.exact.p]);
    expect((await survival({ by: 'arm', test: 'chi-squared' }, small)).logRank.p).toBe(logRank.chiSquaredP);
  });

  test('are compared with the rest of their own population', async () => {
    const group = (name, from, to, size) => ({
      name,
      samples: samples.slice(from, to),
      population: samples.slice(0, size),
    });
    const groups = [group('a', 0, 30, 60), group('b', 30, 80, 120)];
    const together = await survival({}, { groups });
    const alone = await survival({}, { groups: groups.slice(0, 1) });
    expect([together.n, together.logRank.n, alone.logRank.n]).toEqual([120, 60, 60]);
    expect(together.groups.map(({ rest }) => rest.n)).toEqual([30, 70]);
    expect(together.groups[0].rest.hazard).toEqual(alone.groups[0].rest.hazard);
    expect((await cox({}, { groups })).n).toBe(60);
  });
});

describe('Cox regression', () => {
  test('tests what a gene adds to the covariates, with grade as a category', async () => {
    const { terms, ...expected } = fromR.cox;
    for (const options of [{ by: 'MKI67', covariates: ['age', 'grade'] }, { covariates: ['MKI67', 'age'] }]) {
      const result = await cox({ ...options, categories: ['grade'] });
      expectLike([ratiosOf(result), result], [terms, expected]);
      expect(result.added).toMatchObject({ variables: ['MKI67'], over: ['age', 'grade'] });
    }
  });

  test('matches coxph with strata', async () => {
    const { terms, ...expected } = fromR.stratified;
    const result = await cox({ by: 'MKI67', covariates: ['age'], strata: ['centre', 'arm'] });
    expectLike([ratiosOf(result), result], [terms, expected]);
  });

  test('tests an interaction, and fits each subgroup', async () => {
    expectLike((await cox({ by: 'ESR1', covariates: ['age'], interactions: ['arm'] })).interactions, [
      fromR.interaction,
    ]);
  });

  test('compares a signature with random ones, whatever the order of the genes', async () => {
    const options = { by: 'MKI67 + AURKA', covariates: ['age'] };
    const { random } = await cox(options);
    // Of the 66 pairs of 12 genes, only the 11 with MKI67 can do well.
    expect(random.p).toBeLessThan(11 / 66);
    expect(random.asStrong).toBe(random.randomZ.filter((z) => Math.abs(z) >= Math.abs(random.z)).length);
    const reversed = await simulatedInputs(engine, {
      genes: fromR.genes.toReversed(),
      values: fromR.values.toReversed(),
    });
    expectLike((await cox(options, reversed)).random, random);
    expect((await survival({ by: 'G1 - G2' })).random.p).toBeGreaterThan(0.2);
  });

  test('refuses a constant, a searched cut and the outcome itself', async () => {
    await expect(cox({ by: 'FLAT' }, await withConstant())).rejects.toThrow('nothing to test');
    await expect(cox({ by: 'MKI67', cut: 'best' })).rejects.toThrow('best cut');
    await expect(cox({ covariates: ['os_months'] })).rejects.toThrow('is the outcome');
  });
});

describe('response', () => {
  test('matches glm and pROC', async () => {
    const { terms, ...expected } = fromR.response;
    const result = await response({ by: 'MKI67', covariates: ['age', 'arm'], interactions: ['arm'] });
    expectLike([ratiosOf(result), result], [terms, expected]);
    expect(result.response).toEqual({ column: 'recist', responders: ['CR', 'PR'], others: ['PD', 'SD'] });
  });

  test('asks which value is the response where the words do not say', async () => {
    const { question } = await response({ by: 'age', response: 'arm' }).catch((error) => error);
    const [first, second] = await Promise.all(
      question.answers.map(({ options }) => response({ by: 'age', response: 'arm', ...options })),
    );
    expectLike(ratiosOf(first)[0].coefficient, -ratiosOf(second)[0].coefficient);
  });

  test('names a term that separates the responders', async () => {
    const given = await simulatedInputs(engine, {
      columns: { high: geneValues('G1').map((value) => Number(value > 0)) },
    });
    const { variables, roc } = await response({ by: 'G1', response: 'high' }, given);
    expect([variables[0].terms[0].estimability, roc.auc]).toEqual(['infinite', 1]);
  });
});

describe('a screen', () => {
  const byName = ({ features }) => Object.fromEntries(features.map((feature) => [feature.name, feature]));

  test('matches coxph and glm, gene by gene', async () => {
    const result = await screen({ covariates: ['age'] }, await withConstant());
    expectLike(byName(result), fromR.screen.cox);
    expectLike(Object.fromEntries(result.features.map(({ name, z }) => [name, z * z])), fromR.screen.scores);
    expect([result.features.length, result.features[0].name]).toEqual([12, 'MKI67']);
    expectLike(byName(await screen({ covariates: ['age'], response: 'recist' })), fromR.screen.logistic);
  });

  test('fits a gene with gaps on the patients who have it', async () => {
    const values = fromR.values.map((gene, index) => gene.map((value, row) => (row % 12 === index ? null : value)));
    const gapped = await simulatedInputs(engine, { values });
    const single = await cox({ by: 'PGR', covariates: ['age'] }, gapped);
    const expected = { p: single.added.test.p, perSd: single.variables[0].terms[0].perSd };
    expectLike(byName(await screen({ covariates: ['age'] }, gapped)).PGR, expected);
  });

  test('takes the variables of another analysis, and needs events', async () => {
    const variables = [
      { kind: 'activity', samples, names: ['Growth'], values: geneValues('MKI67').map((value) => [value]) },
    ];
    expectLike((await screen({ covariates: ['age'] }, { variables })).features, [fromR.screen.cox.MKI67]);
    const few = await simulatedInputs(engine, { columns: { os_event: samples.map((_, row) => Number(row < 4)) } });
    await expect(screen({}, few)).rejects.toThrow(/4 events.*at least 10/);
  });
});
