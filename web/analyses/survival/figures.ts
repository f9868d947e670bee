import type { GroupSurvival, LogRankMethod, SurvivalResult } from '../../engine/generated/commands.ts';
import { grid } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { forestPlot, ratioText } from '../../plot/forest-plot.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { type Series, survivalPlot } from '../../plot/survival-plot.ts';
import type { Table } from '../../plot/table.ts';
import { number, percent } from '../../plot/words.ts';

/** More curves than this cannot be told apart. */
const mostCurves = 12;
const mostForestRows = 40;

export function curveTable(series: Series[]): Table {
  return {
    name: 'survival-curves',
    title: 'Kaplan-Meier estimates',
    columns: ['Group', 'Time', 'At risk', 'Events', 'Censored', 'Survival', 'Lower', 'Upper'],
    rows: series.flatMap(({ name, curve: { time, atRisk, events, censored, survival, lower, upper } }) =>
      time.map((at, i) => [name, at, atRisk[i], events[i], censored[i], survival[i], lower[i], upper[i]]),
    ),
  };
}

export const logRankNames: Record<LogRankMethod, string> = {
  'chi-squared': 'log-rank',
  exact: 'exact log-rank',
  permutation: 'permutation log-rank',
  'best-cut': 'corrected log-rank',
};

const testLine = ({ method, p }: { method: LogRankMethod; p: number }) =>
  `${logRankNames[method].replace(/^./, (letter) => letter.toUpperCase())} ${pIs(p)}`;

/** The groups that could be tested, the most different first. */
export const byEvidence = ({ groups }: SurvivalResult) =>
  groups.filter(({ rest }) => rest).sort((a, b) => (a.rest?.p ?? 1) - (b.rest?.p ?? 1));

function againstRest({ name, n, curve, rest }: GroupSurvival, { endpoint, groups, variable }: SurvivalResult) {
  const series = [{ name, curve }, ...(rest?.curve ? [{ name: 'Rest', curve: rest.curve }] : [])];
  const test =
    rest && `${testLine(rest)}${groups.length > 2 ? `, ${pIs(rest.q, 'FDR')}` : ''}, n = ${number(n + rest.n)}`;
  return {
    series,
    endpoint,
    variable,
    remarks: [test, rest?.hazard && `HR ${ratioText(rest.hazard)}`].flatMap((line) => line || []),
  };
}

function togetherPlot(result: SurvivalResult) {
  const series = result.groups.filter(({ n }) => n > 0);
  const [first, second] = series;
  if (first && result.groups.length === 1) return againstRest(first, result);
  const { logRank, trend, endpoint, variable } = result;
  const remarks = logRank ? [`${testLine(logRank)}, n = ${number(logRank.n)}`] : [];
  if (trend?.perSd) remarks.unshift(`HR ${ratioText(trend.perSd)} per SD, ${pIs(trend.likelihoodRatio.p)}`);
  else if (second?.rest?.hazard && series.length === 2 && second.rest.n === first?.n) {
    remarks.push(`HR ${ratioText(second.rest.hazard)}, ${second.name} against ${first.name}`);
  }
  return { series, endpoint, variable, remarks };
}

/** The group in focus; else all groups if they are few and disjoint; else the most different, each against the rest. */
export function curvesFigure(result: SurvivalResult, focus: string | null | undefined, intervals = true): Figure {
  const alone = result.groups.find(({ name }) => name === focus);
  const together = !result.overlapping && result.groups.length <= mostCurves;
  const singled = alone ? [alone] : byEvidence(result).slice(0, 4);
  const panels = together && !alone ? [togetherPlot(result)] : singled.map((group) => againstRest(group, result));
  const bands = intervals ? `; bands are ${percent(result.confidence)} confidence intervals` : '';
  return {
    name: 'kaplan-meier',
    title:
      together || alone
        ? `${result.endpoint.label}${result.variable ? ` by ${result.variable}` : ''}`
        : `${result.endpoint.label} of the groups that differ most from the rest`,
    caption: `Kaplan-Meier estimates. Ticks mark censored patients${bands}.`,
    draw(frame) {
      const columns = panels.length > 1 && frame.width >= 640 ? 2 : 1;
      const width = Math.min(frame.width / columns, frame.height ? frame.width : 820);
      const height = frame.height && frame.height / Math.ceil(panels.length / columns);
      return grid(
        frame,
        panels.map((panel) => survivalPlot({ ...frame, width, height }, { ...panel, intervals })),
        columns,
      );
    },
    table: () => curveTable(panels.flatMap(({ series }) => series)),
  };
}

export function hazardsFigure(result: SurvivalResult, table: Table): Figure {
  const shown = new Set(byEvidence(result).slice(0, mostForestRows));
  const rows = result.groups
    .filter((group) => shown.has(group))
    .map((group) => ({
      label: group.name,
      kind: 'plain' as const,
      counts: group,
      hazard: group.rest?.hazard ?? null,
      remark: 'not estimable',
    }));
  return {
    name: 'hazard-ratios',
    title: `Each ${result.variable ? `level of ${result.variable}` : 'group'} against the rest`,
    caption: 'To the right of the line, events come sooner in the group. The p-values are Wald tests, unadjusted.',
    draw: (frame) => forestPlot(frame, rows, result.confidence),
    table: () => table,
  };
}
