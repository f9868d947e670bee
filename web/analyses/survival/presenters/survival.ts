import type { GroupSurvival, SurvivalResult, SurvivalTrend } from '../../../engine/generated/commands.ts';
import { ratioText } from '../../../plot/forest-plot.ts';
import { benjaminiHochberg, fdrColumn, groupColumn, pColumn, pIs } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { byEvidence, curvesFigure, hazardsFigure, logRankNames } from '../figures.ts';
import { randomCitations, randomFigures, randomMethods, randomSentence } from '../random-signatures.ts';

const inFile = (label: string) => ({ label, fileOnly: true });

function groupTable({ groups, endpoint }: SurvivalResult): Table {
  const median = {
    label: endpoint.unit ? `Median (${endpoint.unit})` : 'Median',
    help: 'A dash: survival never falls to a half.',
  };
  return {
    name: 'survival',
    title: 'Survival of each group, and against the rest',
    columns: [
      groupColumn,
      'Patients',
      'Events',
      median,
      inFile('Median, lower'),
      inFile('Median, upper'),
      inFile('Patients in the rest'),
      'Median of the rest',
      'Hazard ratio',
      inFile('Hazard ratio, lower'),
      inFile('Hazard ratio, upper'),
      inFile('Chi-squared'),
      { ...pColumn, label: 'Log-rank p' },
      fdrColumn,
      inFile('Source of p'),
    ],
    rows: groups.map(({ name, n, events, median: time, medianLower, medianUpper, rest }) => [
      name,
      n,
      events,
      time,
      medianLower,
      medianUpper,
      rest?.n,
      rest?.median,
      rest?.hazard?.ratio,
      rest?.hazard?.lower,
      rest?.hazard?.upper,
      rest?.chiSquared,
      rest?.p,
      rest?.q,
      rest?.method,
    ]),
  };
}

const timesTable = ({ groups, endpoint }: SurvivalResult, unit: string | null): Table => ({
  name: 'survival-at-times',
  title: 'Survival at the chosen times',
  columns: [
    groupColumn,
    (unit ?? endpoint.unit) ? `Time (${unit ?? endpoint.unit})` : 'Time',
    'At risk',
    'Survival',
    'Lower',
    'Upper',
  ],
  rows: groups.flatMap(({ name, at }) =>
    at.map(({ time, atRisk, survival, lower, upper }) => [name, time, atRisk, survival, lower, upper]),
  ),
});

const endpointTable = ({ groups, endpoints }: SurvivalResult): Table => ({
  name: 'survival-endpoints',
  title: 'All endpoints',
  columns: [
    'Endpoint',
    groupColumn,
    'Hazard ratio',
    { ...pColumn, label: 'Log-rank p' },
    fdrColumn,
    { ...pColumn, label: 'p among all groups' },
  ],
  rows: endpoints.flatMap(({ endpoint, againstRest, logRank }) =>
    againstRest.map((rest, index) => [
      endpoint.label,
      groups[index]?.name,
      rest?.hazard?.ratio,
      rest?.p,
      rest?.q,
      logRank?.p,
    ]),
  ),
});

function standouts(result: SurvivalResult): string {
  const different = byEvidence(result).filter(({ rest }) => rest && rest.q < 0.05);
  const nameOf = ({ name }: GroupSurvival) =>
    /^[\d.]+$/.test(name) && result.variable ? `${result.variable} ${name}` : name;
  // A smaller share of events stands in for a hazard ratio that is infinite.
  const worse = different.filter(({ rest, events }) => (rest?.hazard ? rest.hazard.ratio > 1 : events > 0));
  const parts = Object.entries({ worse, better: different.filter((group) => !worse.includes(group)) })
    .filter(([, groups]) => groups.length > 0)
    .map(([word, groups]) => `${word} in ${listed(groups.map(nameOf), 3)}`);
  return parts.length > 0
    ? `Against the rest, it is ${parts.join(', and ')} (FDR under 5%).`
    : 'No group differs from the rest at a false discovery rate of 5%.';
}

const basisOf = ({ n, events }: { n: number; events: number }) =>
  `${counted(n, 'patient')}, ${counted(events, 'event')}`;

function ofNumber(result: SurvivalResult, { perSd, likelihoodRatio, concordance }: SurvivalTrend): string {
  const { endpoint, variable, logRank, cuts, bestCut, random } = result;
  const trend =
    likelihoodRatio.p < 0.05
      ? `is ${(perSd ? perSd.ratio > 1 : concordance > 0.5) ? 'worse' : 'better'} with higher`
      : 'shows no clear trend with';
  const ratio = perSd
    ? `hazard ratio ${ratioText(perSd)} for each standard deviation`
    : 'it orders the events perfectly, so there is no finite hazard ratio';
  const where = `${bestCut ? 'The best cut, at' : 'Cutting at'} ${listed(cuts.map(number))}${bestCut ? ',' : ''}`;
  return [
    `${endpoint.label} ${trend} ${variable}: ${ratio} (${pIs(likelihoodRatio.p)}; ${basisOf(result)}).`,
    logRank && `${where} gives ${logRankNames[logRank.method]} ${pIs(logRank.p)}.`,
    randomSentence(random),
  ]
    .filter(Boolean)
    .join(' ');
}

function ofGroups(result: SurvivalResult): string {
  const { endpoint, logRank, groups, variable } = result;
  if (byEvidence(result).length === 0) {
    const median = groups.find((group) => group.n > 0)?.median ?? null;
    return `${endpoint.label} (${basisOf(result)}): the median is ${median === null ? 'not reached' : `${number(median)} ${endpoint.unit ?? ''}`.trim()}.`;
  }
  if (!logRank) {
    const sizes = [...new Set(groups.flatMap(({ n, rest }) => (rest ? n + rest.n : [])))];
    const basis =
      sizes.length > 1
        ? `each among its own ${number(Math.min(...sizes))} to ${counted(Math.max(...sizes), 'patient')}`
        : basisOf(result);
    return `${endpoint.label} was compared for ${counted(groups.length, 'group')} (${basis}). ${standouts(result)}`;
  }
  const between = variable
    ? `by ${variable}`
    : groups.length === 1
      ? `between ${groups[0]?.name} and the rest`
      : 'between the groups';
  const overall = `${endpoint.label} ${logRank.p < 0.05 ? 'differs' : 'shows no clear difference'} ${between} (${logRankNames[logRank.method]} ${pIs(logRank.p)}; ${basisOf(logRank)}).`;
  const repeatsItself = logRank.p >= 0.05 && byEvidence(result).every(({ rest }) => rest && rest.q >= 0.05);
  return repeatsItself ? overall : `${overall} ${standouts(result)}`;
}

function methodsOf({ endpoint, confidence, logRank, groups, trend, variable, cuts, bestCut, random }: SurvivalResult) {
  const isPermuted = [logRank, ...groups.map(({ rest }) => rest)].some(
    (test) => test && /exact|permutation/.test(test.method),
  );
  return [
    trend &&
      `${variable} was entered as a number in a Cox model, tested by the likelihood ratio, and cut at ${listed(cuts.map(number))} for the curves.`,
    bestCut &&
      'That cut maximised the standardised log-rank statistic (Hothorn and Lausen 2003); its p-value came from repeating the search on shuffled outcomes.',
    `${endpoint.label} (${endpoint.time}, ${endpoint.event}) was estimated by the method of Kaplan and Meier (1958), with ${percent(confidence)} Greenwood intervals on the log scale, counting each patient once.`,
    `${logRank && groups.length > 1 ? 'All groups were compared by the log-rank test, and each' : 'Each group was compared'} with the remaining patients by the log-rank test and a Cox model, with false discovery rates after Benjamini and Hochberg (1995).`,
    isPermuted && 'Where groups expected few events, log-rank p-values came from permuting the patients.',
    randomMethods(random),
  ]
    .filter(Boolean)
    .join(' ');
}

export const presenter: Presenter<'survival'> = {
  title: 'Survival',
  summary({ result }) {
    if (result.events === 0)
      return `${result.endpoint.label} cannot be compared: there are no events among the ${counted(result.n, 'patient')}.`;
    return result.trend ? ofNumber(result, result.trend) : ofGroups(result);
  },
  methods: ({ result }) => methodsOf(result),
  citations: ({ result }) => [
    'Kaplan EL, Meier P (1958). Nonparametric estimation from incomplete observations. Journal of the American Statistical Association 53, 457-481.',
    benjaminiHochberg,
    ...(result.bestCut
      ? [
          'Hothorn T, Lausen B (2003). On the exact distribution of maximally selected rank statistics. Computational Statistics & Data Analysis 43, 121-137.',
        ]
      : []),
    ...randomCitations(result.random),
  ],
  tables: ({ result, options }) => [
    groupTable(result),
    ...(options.at.length > 0 ? [timesTable(result, options.atUnit)] : []),
    ...(result.endpoints.length > 1 ? [endpointTable(result)] : []),
  ],
  figures: ({ result, options }) => [
    curvesFigure(result, options.focus),
    ...(byEvidence(result).length > 2 && !result.trend ? [hazardsFigure(result, groupTable(result))] : []),
    ...randomFigures(result.random),
  ],
};
