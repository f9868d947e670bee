import type { CoxResult, CoxVariable } from '../../../engine/generated/commands.ts';
import { type ForestRow, forestPlot, ratioText } from '../../../plot/forest-plot.ts';
import { pColumn, pIs } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';

const termsOf = ({ variables }: CoxResult) =>
  variables.flatMap(({ name, reference, terms }) =>
    terms.map((term) => ({
      ...term,
      name,
      against: term.level === null ? 'per unit' : (reference?.level ?? 'the rest'),
    })),
  );

const termTable = (result: CoxResult): Table => ({
  name: 'cox',
  title: 'Hazard ratios',
  columns: [
    'Variable',
    'Level',
    'Against',
    'Patients',
    'Events',
    'Coefficient',
    'Standard error',
    'Hazard ratio',
    'Lower',
    'Upper',
    pColumn,
  ],
  rows: termsOf(result).map(({ name, level, against, n, events, hazard }) => [
    name,
    level ?? '',
    against,
    n,
    events,
    hazard?.coefficient,
    hazard?.standardError,
    hazard?.ratio,
    hazard?.lower,
    hazard?.upper,
    hazard?.p,
  ]),
});

function testTable({ variables, proportionality, likelihoodRatio, wald, score }: CoxResult): Table {
  const tests = [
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

function forestRows({ name, reference, terms }: CoxVariable): ForestRow[] {
  const rows = terms.map(
    ({ level, hazard, ...counts }): ForestRow => ({
      label: level ?? name,
      kind: level === null ? 'heading' : 'level',
      counts,
      hazard,
      remark: 'not estimable',
    }),
  );
  if (terms[0]?.level === null) return rows;
  if (reference) rows.unshift({ label: reference.level, kind: 'level', counts: reference, remark: 'reference' });
  return [{ label: name, kind: 'heading' }, ...rows];
}

export const presenter: Presenter<'cox'> = {
  title: 'Cox regression',
  summary({ result }) {
    const found = termsOf(result).flatMap(({ name, level, against, hazard }) =>
      hazard && hazard.p < 0.05
        ? [
            `${ratioText(hazard)} for ${level === null ? `each unit of ${name}` : `${name === 'Group' ? level : `${name} ${level}`} against ${against}`}`,
          ]
        : [],
    );
    const drifting = result.variables.filter(({ proportionality }) => proportionality.p < 0.05).map(({ name }) => name);
    return [
      `${result.endpoint.label}, ${counted(result.n, 'patient')} and ${counted(result.events, 'event')}: likelihood-ratio ${pIs(result.likelihoodRatio.p)}, concordance ${result.concordance.toFixed(2)}.`,
      found.length > 0 ? `The hazard ratio is ${listed(found, 3)}.` : 'No single term reaches p < 0.05.',
      ...(drifting.length > 0 ? [`Hazards seem not to be proportional for ${listed(drifting)}.`] : []),
    ].join(' ');
  },
  methods: ({ result, options }) =>
    `${result.endpoint.label} was modelled on ${listed(
      result.variables.map(({ name }) => name),
      20,
    )} by proportional-hazards regression (Cox 1972), with ${options.ties === 'efron' ? "Efron's" : "Breslow's"} treatment of ties and ${percent(result.confidence)} Wald intervals, on complete cases. Proportionality was checked by score tests against Kaplan-Meier time (Grambsch and Therneau 1994).`,
  citations: () => [
    'Cox DR (1972). Regression models and life-tables. Journal of the Royal Statistical Society B 34, 187-220.',
    'Grambsch PM, Therneau TM (1994). Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 81, 515-526.',
  ],
  tables: ({ result }) => [termTable(result), testTable(result)],
  figures: ({ result }) => [
    {
      name: 'forest',
      title: `Cox model of ${result.endpoint.label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`,
      caption: 'Each hazard ratio is adjusted for all the other terms; that of a measurement is for each unit.',
      draw: (frame) => forestPlot(frame, result.variables.flatMap(forestRows), result.confidence),
      table: () => termTable(result),
    },
  ],
};
