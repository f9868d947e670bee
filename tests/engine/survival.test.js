import { describe, expect, test } from 'vitest';
import { openFile } from '../../web/engine/node.ts';
import fromR from '../reference/stats/survival.json' with { type: 'json' };
import { realData, realDataTest, useEngine } from './support/engine.js';
import { expectLike, tableFrom } from './support/tables.js';

const engine = await useEngine();
const on = (command) => async (columns, options, groups) =>
  engine.run(command, { clinical: await tableFrom(engine, columns), groups }, options);
const [survival, cox] = [on('survival'), on('cox')];
const { tied } = fromR.cohorts;
const samplesWhere = (values, holds) => values.flatMap((value, row) => (holds(value) ? [`s${row}`] : []));

describe('survival', () => {
  test.each(Object.entries(fromR.cohorts))(
    'matches survfit and survdiff: %s',
    async (_, { data, survival: expected }) => {
      expectLike(await survival(data, { by: 'arm', test: 'chi-squared' }), expected);
    },
  );

  test('keeps its digits at a p-value near 1e-300', async () => {
    const time = Array.from({ length: 1112 }, (_, row) => row + 1);
    const data = { time, status: time.map(() => 1), arm: time.map((day) => (day <= 556 ? 'a' : 'b')) };
    expectLike((await survival(data, { by: 'arm' })).logRank, fromR.apart);
  });

  test('changes no digit when the rows are reordered', async () => {
    const named = { sample: tied.data.time.map((_, row) => `s${row}`), ...tied.data };
    const reversed = Object.fromEntries(Object.entries(named).map(([name, values]) => [name, values.toReversed()]));
    expect(await survival(reversed, { by: 'arm' })).toEqual(await survival(named, { by: 'arm' }));
    const model = { by: 'arm', covariates: ['age'] };
    expect(await cox(reversed, model)).toEqual(await cox(named, model));
  });

  test('tests overlapping groups against the rest, and passes over an empty one', async () => {
    const arms = ['a', 'b', 'c'].map((name) => ({ name, samples: samplesWhere(tied.data.arm, (arm) => arm === name) }));
    const withEmpty = await survival(tied.data, {}, [{ name: 'empty', samples: [] }, ...arms]);
    expectLike(withEmpty.logRank, { ...tied.survival.logRank, degrees: 2 });
    expect(withEmpty.groups[0]).toMatchObject({ n: 0, median: null, rest: null });

    const old = { name: 'old', samples: samplesWhere(tied.data.age, (age) => age > 60) };
    const overlapping = await survival(tied.data, {}, [arms[0], old]);
    expect(overlapping).toMatchObject({ overlapping: true, logRank: null });
    expectLike(overlapping.groups[0].rest.p, tied.survival.groups[0].rest.p);
    expectLike((await survival(tied.data, {}, [arms[0]])).logRank.p, tied.survival.groups[0].rest.p);
  });

  test('finds no difference without events, where Cox regression refuses', async () => {
    const data = { time: [1, 2, 3, 4], status: [0, 0, 0, 0], arm: ['a', 'b', 'a', 'b'] };
    const { logRank, groups } = await survival(data, { by: 'arm' });
    expect(logRank).toMatchObject({ chiSquared: 0, p: 1 });
    expect(groups[0]).toMatchObject({ median: null, rest: { p: 1, hazard: null } });
    await expect(cox(data, { by: 'arm' })).rejects.toThrow('no events');
  });

  test('splits a measurement at its median', async () => {
    const { groups } = await survival(tied.data, { by: 'age' });
    const median = tied.data.age.toSorted((a, b) => a - b)[59];
    expect(groups.map(({ n }) => n)[0]).toBe(tied.data.age.filter((age) => age <= median).length);
    expect(groups).toHaveLength(2);
  });

  realDataTest('gives the published values on scanb and vdx', async () => {
    const clinicalOf = async (name) => (await engine.read(await openFile(realData(`${name}/clinical.tsv`)))).table;
    const clinical = await clinicalOf('scanb');
    const { logRank } = await engine.run('survival', { clinical }, { by: 'PAM50' });
    expectLike(logRank, { chiSquared: 15.32946, p: 0.00406448 });
    const { variables } = await engine.run('cox', { clinical }, { covariates: ['ER', 'age'] });
    const [er, age] = variables.map(({ terms }) => terms[0].hazard);
    expectLike([er, age.coefficient], [{ coefficient: -0.5320555, standardError: 0.3588715 }, 0.1029249]);
    expect(age.standardError).toBeCloseTo(0.015857, 7);
    const [at] = (await engine.run('survival', { clinical: await clinicalOf('vdx') }, { at: [1826] })).groups[0].at;
    expect([at.atRisk, ...[at.survival, at.lower, at.upper].map((value) => value.toFixed(3))]).toEqual([
      99,
      '0.713',
      '0.644',
      '0.789',
    ]);
  });
});

describe('Cox regression', () => {
  const cases = Object.entries(fromR.models).flatMap(([name, fits]) =>
    Object.entries(fits).map((fit) => [name, ...fit]),
  );
  test.each(cases)('matches coxph and cox.zph: %s, %s', async (name, ties, { terms, drifts, overall }) => {
    const result = await cox(fromR.cohorts[name].data, { by: 'arm', covariates: ['age', 'node'], ties });
    expectLike(
      result.variables.flatMap((variable) => variable.terms.map(({ hazard }) => hazard)),
      terms,
    );
    expectLike(
      result.variables.map(({ proportionality }) => proportionality.p),
      drifts,
    );
    expectLike(result, { ...overall, converged: true });
  });

  test('names redundant and infinite terms, and still estimates the others', async () => {
    const { age } = tied.data;
    const data = { ...tied.data, months: age.map((years) => 12 * years), same: age.map(() => 3) };
    const { variables } = await cox(data, { covariates: ['arm', 'age', 'months', 'same', 'node'] });
    const terms = variables.flatMap((variable) => variable.terms);
    expect(terms.map(({ estimability }) => estimability).join()).toBe(
      'finite,finite,finite,redundant,redundant,finite',
    );
    expectLike(
      terms.flatMap(({ hazard }) => hazard ?? []),
      fromR.models.tied.efron.terms,
    );

    const separated = await cox(fromR.cohorts['an arm without events'].data, { by: 'arm' });
    expect(separated.variables[0].terms).toMatchObject([
      { estimability: 'finite' },
      { estimability: 'infinite', hazard: null },
    ]);
  });

  test('takes another reference level', async () => {
    const [arm] = (await cox(tied.data, { covariates: ['arm', 'age', 'node'], references: ['arm=b'] })).variables;
    expect(arm.reference.level).toBe('b');
    expectLike(arm.terms[0].hazard.coefficient, -fromR.models.tied.efron.terms[0].coefficient);
    await expect(cox(tied.data, { by: 'arm', references: ['z'] })).rejects.toThrow('no level "z"');
  });
});
