import { mean } from 'd3';
import { expect, test } from 'vitest';
import { useEngine } from './support/engine.js';
import { fromR, samples, simulatedInputs } from './support/outcomes.js';
import { expectLike } from './support/tables.js';

const engine = await useEngine();
const inputs = await simulatedInputs(engine);
const risk = (options, given = inputs) => engine.run('risk', given, options);
const fitted = await risk();

test.each([
  ['lasso', {}],
  ['adjusted', { alpha: 0.5, covariates: ['age'] }],
  ['logistic', { response: 'recist' }],
  ['adjustedLogistic', { response: 'recist', alpha: 0.5, covariates: ['age'] }],
])("follows glmnet's path: %s", async (name, options) => {
  const { path } = await risk(options);
  const { penalties, weights } = fromR.paths[name];
  expectLike(path.penalties.slice(0, penalties.length), penalties);
  const errors = weights.flatMap((step, index) =>
    Object.entries(step).map(([gene, weight]) =>
      Math.abs((path.weights[index][path.names.indexOf(gene)] ?? 0) - weight),
    ),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-6);
});

test('finds the planted gene, and reports the concordance of its left-out scores', () => {
  expect([fitted.genes[0], fitted.samples]).toEqual(['MKI67', samples]);
  const { os_months: time, os_event: event } = fromR.clinical;
  const { scores, folds } = fitted;
  const failsFirst = (a, b) => event[a] && (time[a] < time[b] || (time[a] === time[b] && !event[b]));
  const pairs = [...samples.keys()].flatMap((a) =>
    [...samples.keys()]
      .filter((b) => folds[a] === folds[b] && failsFirst(a, b))
      .map((b) => Math.sign(scores[a] - scores[b])),
  );
  expectLike(fitted.concordance, (mean(pairs) + 1) / 2);
  expect(fitted.concordance).toBeGreaterThan(0.6);
});

test("no patient's outcome has any effect on the scores of their fold", async () => {
  // Moving a time without passing another leaves the folds as they are, but breaks a tie that the fits notice.
  const { os_months: time, os_event: event } = fromR.clinical;
  const spread = time.map((value, row) => value + row / 1000);
  const last = spread.indexOf(Math.max(...spread.filter((value, row) => event[row] && value < 4)));
  const before = Math.max(...spread.filter((value) => value < spread[last]));
  const [apart, tied] = await Promise.all(
    [spread, spread.with(last, before)].map(async (os_months) =>
      risk({}, await simulatedInputs(engine, { columns: { os_months } })),
    ),
  );
  expect(tied.folds).toEqual(apart.folds);
  const own = (result, isOwn) => result.scores.filter((_, row) => (apart.folds[row] === apart.folds[last]) === isOwn);
  expect(own(tied, true)).toEqual(own(apart, true));
  expect(own(tied, false)).not.toEqual(own(apart, false));
});

test('the order of the genes changes nothing', async () => {
  const reversed = await risk(
    {},
    await simulatedInputs(engine, { genes: fromR.genes.toReversed(), values: fromR.values.toReversed() }),
  );
  expectLike(reversed, { concordance: fitted.concordance, genes: fitted.genes, folds: fitted.folds });
});

test('a saved model holds no patient, and gives the same test on any scale', async () => {
  const { model, file } = await risk({ covariates: ['age'] });
  expect(file).not.toMatch(/"s\d+"/);
  const validate = async (changes) =>
    engine.run('validateRisk', { ...(await simulatedInputs(engine, changes)), model: file });
  const own = await validate();
  const signature = model.terms.map(({ name, weight }) => `${weight}*${name}`).join(' + ');
  const typed = await engine.run('cox', inputs, { by: signature, covariates: ['age'] });
  expectLike(own.cox.added, { test: typed.added.test, over: ['age'] });
  const rescaled = await validate({
    values: fromR.values.map((gene, index) => gene.map((value) => 2 * value + index)),
  });
  expectLike(rescaled, { concordance: own.concordance, cox: { added: own.cox.added } });
  const opposite = await validate({ values: fromR.values.map((gene) => gene.map((value) => -value)) });
  expectLike(opposite.concordance, 1 - own.concordance);
  await expect(validate({ genes: fromR.genes.map((gene) => (gene === 'PGR' ? gene : `x${gene}`)) })).rejects.toThrow(
    'half of the weight',
  );
});

test('too few events are refused', async () => {
  const few = await simulatedInputs(engine, { columns: { os_event: samples.map((_, row) => Number(row < 9)) } });
  await expect(risk({}, few)).rejects.toThrow(/9 events.*at least 15/);
});
