import type { SurvivalResult } from '../../../engine/generated/commands.ts';
import { benjaminiHochberg, fdrColumn, groupColumn, pColumn, pIs } from '../../../plot/statistics-words.ts';
import type { Table } from '../../../plot/table.ts';
import { counted, listed, number, percent } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { byEvidence, curvesFigure, hazardsFigure } from '../figures.ts';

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
      'Median of the rest',
      'Hazard ratio',
      inFile('Hazard ratio, lower'),
      inFile('Hazard ratio, upper'),
      inFile('Chi-squared'),
      { ...pColumn, label: 'Log-rank p' },
      fdrColumn,
    ],
    rows: groups.map(({ name, n, events, median: time, medianLower, medianUpper, rest }) => [
      name,
      n,
      events,
      time,
      medianLower,
      medianUpper,
      rest?.median,
      rest?.hazard?.ratio,
      rest?.hazard?.lower,
      rest?.hazard?.upper,
      rest?.chiSquared,
      rest?.p,
      rest?.q,
    ]),
  };
}

const timesTable = ({ groups }: SurvivalResult): Table => ({
  name: 'survival-at-times',
  title: 'Survival at the chosen times',
  columns: [groupColumn, 'Time', 'At risk', 'Survival', 'Lower', 'Upper'],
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
  // A smaller share of events stands in for a hazard ratio that is infinite.
  const worse = different.filter(({ rest, events }) => (rest?.hazard ? rest.hazard.ratio > 1 : events > 0));
  const parts = Object.entries({ worse, better: different.filter((group) => !worse.includes(group)) })
    .filter(([, groups]) => groups.length > 0)
    .map(
      ([word, groups]) =>
        `${word} in ${listed(
          groups.map(({ name }) => name),
          3,
        )}`,
    );
  return parts.length > 0
    ? `Against the rest, it is ${parts.join(', and ')} (FDR under 5%).`
    : 'No group differs from the rest at a false discovery rate of 5%.';
}

export const presenter: Presenter<'survival'> = {
  title: 'Survival',
  summary({ result }) {
    const { endpoint, logRank, groups, n, events } = result;
    const basis = `${counted(n, 'patient')}, ${counted(events, 'event')}`;
    if (byEvidence(result).length === 0) {
      const median = groups.find((group) => group.n > 0)?.median ?? null;
      return `${endpoint.label} (${basis}): the median is ${median === null ? 'not reached' : `${number(median)} ${endpoint.unit ?? ''}`.trim()}.`;
    }
    const between = groups.length === 1 ? `between ${groups[0]?.name} and the rest` : 'between the groups';
    const overall = logRank
      ? `${endpoint.label} ${logRank.p < 0.05 ? 'differs' : 'shows no clear difference'} ${between} (log-rank ${pIs(logRank.p)}; ${basis}).`
      : `${endpoint.label} was compared for ${counted(groups.length, 'group')} (${basis}).`;
    return `${overall} ${standouts(result)}`;
  },
  methods: ({ result: { endpoint, confidence, logRank, groups } }) =>
    `${endpoint.label} (${endpoint.time}, ${endpoint.event}) was estimated by the method of Kaplan and Meier (1958), with ${percent(confidence)} Greenwood intervals on the log scale, counting each patient once. ` +
    `${logRank && groups.length > 1 ? 'All groups were compared by the log-rank test, and each' : 'Each group was compared'} with the remaining patients by the log-rank test and a Cox model, with false discovery rates after Benjamini and Hochberg (1995).`,
  citations: () => [
    'Kaplan EL, Meier P (1958). Nonparametric estimation from incomplete observations. Journal of the American Statistical Association 53, 457-481.',
    benjaminiHochberg,
  ],
  tables: ({ result, options }) => [
    groupTable(result),
    ...(options.at.length > 0 ? [timesTable(result)] : []),
    ...(result.endpoints.length > 1 ? [endpointTable(result)] : []),
  ],
  figures: ({ result, options }) => [
    curvesFigure(result, options.focus),
    ...(byEvidence(result).length > 2 ? [hazardsFigure(result, groupTable(result))] : []),
  ],
};
