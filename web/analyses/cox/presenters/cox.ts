import type { CoxResult } from '../../../engine/generated/commands.ts';
import { pColumn } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { listed, percent } from '../../../plot/words.ts';
import type { Presenter, Run } from '../../kit/presenter.ts';
import { randomCitations } from '../../survival/random-signatures.ts';
import { Model, midSentence } from '../model.ts';

const modelOf = ({ result, options }: Run<'cox'>) => new Model(result, options.by !== null);

function testTable({ added, variables, proportionality, likelihoodRatio, wald, score }: CoxResult): Table {
  const nested = [
    [`Likelihood ratio, adding ${listed(added.variables)}`, added.test],
    [`Likelihood ratio, ${listed(added.over)} alone`, added.testWithout],
  ] as const;
  const tests = [
    ...(added.over.length > 0 ? nested : []),
    ['Likelihood ratio, whole model', likelihoodRatio],
    ['Wald, whole model', wald],
    ['Score, whole model', score],
    ['Proportional hazards, whole model', proportionality],
    ...variables.map((variable) => [`Proportional hazards, ${variable.name}`, variable.proportionality] as const),
  ] as const;
  return {
    name: 'cox-tests',
    title: 'Tests of the model and of proportional hazards',
    columns: ['Test', 'Chi-squared', 'Degrees of freedom', pColumn],
    rows: tests.map(([name, { chiSquared, degrees, p }]) => [name, chiSquared, degrees, p]),
  };
}

/** A variable is named only if the test of all of them together finds something, and had the events to. */
function driftOf({ variables, proportionality, events }: CoxResult): string {
  const drifting = variables.filter((variable) => variable.proportionality.p < 0.05).map(({ name }) => name);
  return proportionality.p < 0.05 && events >= 5 * proportionality.degrees && drifting.length > 0
    ? ` Hazards seem not to be proportional for ${listed(drifting)}.`
    : '';
}

export const presenter: Presenter<'cox'> = {
  title: 'Cox regression',
  summary: (run) => modelOf(run).summary() + driftOf(run.result),
  methods(run) {
    const { endpoint, variables, strata, confidence } = run.result;
    const names = variables.map(({ name }) => name);
    return `${endpoint.label} was modelled on ${listed(names, 20)} by proportional-hazards regression (Cox 1972)${strata.length > 0 ? `, stratified by ${listed(strata)}` : ''}, with ${run.options.ties === 'efron' ? "Efron's" : "Breslow's"} treatment of ties and ${percent(confidence)} Wald intervals, on complete cases. Proportionality was checked by score tests against Kaplan-Meier time (Grambsch and Therneau 1994). ${modelOf(run).methods()}`.trim();
  },
  citations: ({ result }) => [
    'Cox DR (1972). Regression models and life-tables. Journal of the Royal Statistical Society B 34, 187-220.',
    'Grambsch PM, Therneau TM (1994). Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 81, 515-526.',
    ...randomCitations(result.random),
  ],
  tables: (run) => [...modelOf(run).tables('cox'), testTable(run.result)],
  figures: (run) => modelOf(run).figures('cox', `Cox model of ${midSentence(run.result.endpoint.label)}`),
};
