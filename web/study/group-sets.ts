import type { CommandName } from '../engine/engine.ts';
import type { ColumnSummary } from '../engine/generated/commands.ts';
import { analysisFor, groupsId } from './analyses.ts';
import type { Methods } from './definition.ts';
import type { Plan } from './plan.ts';
import type { Analysis, GroupSource } from './study.ts';
import { variableLabel } from './variables.ts';

/** Groups that belong together: a method's, a clinical column's levels, or those that the user kept. */
export interface GroupSet {
  id: string;
  label: string;
  source: GroupSource;
}

const mostLevels = 12;

/** The commands that find groups, in the order in which they are offered. */
export const groupFinders = (methods: Methods) =>
  (Object.keys(methods) as CommandName[])
    .filter((command) => methods[command]?.groups)
    .sort((a, b) => (methods[a]?.groups?.rank ?? 0) - (methods[b]?.groups?.rank ?? 0));

/** All that are on offer: whatever the study's analyses look at is among them. */
export function groupSetsOf(plan: Plan, columns: ColumnSummary[]): GroupSet[] {
  const { study, methods } = plan;
  const canRun = (analysis: Analysis) => !plan.lackOf(analysis);
  const finders = groupFinders(methods).map((command) => analysisFor(study, { command }, methods));
  const sources: GroupSource[] = [
    ...finders.filter(canRun).map(({ id }) => ({ analysis: id })),
    ...(study.kept ?? []).map(({ label }) => ({ kept: label })),
    ...columns
      .filter(({ levelCount }) => levelCount >= 2 && levelCount <= mostLevels)
      .map(({ name }) => ({ by: name })),
    ...plan.analyses.flatMap(({ groups }) => groups ?? []).map(({ only, ...source }) => source),
  ];
  const labelOf = (source: GroupSource) => {
    if (!('analysis' in source)) return 'by' in source ? variableLabel(source.by) : source.kept;
    const finder = finders.find(({ id }) => id === source.analysis);
    return (finder && methods[finder.command]?.groups?.label) ?? source.analysis;
  };
  const sets = sources.map((source) => ({ id: groupsId(source), label: labelOf(source), source }));
  return [...new Map(sets.map((set) => [set.id, set])).values()];
}
