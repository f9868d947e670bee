// A variable is kept in the study as it was typed. A kind before its name says which analysis computes it.
import type { CommandName } from '../engine/engine.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { analysisFor } from './analyses.ts';
import type { Methods } from './definition.ts';
import type { Analysis, Study } from './study.ts';

export const variableSources = { activity: 'decompose', fraction: 'decompose', score: 'findings' } as const;

export const takesVariables = (command: CommandName) =>
  catalogue[command].inputs.some(({ name }) => name === 'variables');

/** The ids of the analyses whose variables it takes: those that it lists, or else those that its options name. */
export function variableSourcesOf(study: Study, analysis: Analysis, methods: Methods): string[] | undefined {
  const { command, variables, groups, options = {}, inputs = {} } = analysis;
  if (variables || !takesVariables(command)) return variables;
  const typed = [groups && 'by' in groups && groups.by, inputs.name, ...Object.values(options)].flat();
  const needed = Object.entries(variableSources)
    .filter(([kind]) => typed.some((text) => typeof text === 'string' && text.startsWith(`${kind}:`)))
    .map(([, source]) => analysisFor(study, { command: source }, methods).id);
  return needed.length > 0 ? [...new Set(needed)] : undefined;
}

const longestLabel = 40;

/** "p53 (activity)" of "activity:p53"; of a signature, its name or its start. */
export function variableLabel(typed: string): string {
  const [, kind, name] = /^(activity|fraction|score|gene|column):(.*)$/s.exec(typed) ?? [];
  if (kind) return `${name} (${kind})`;
  return typed.length > longestLabel ? (/^(.{1,40}):/.exec(typed)?.[1] ?? `${typed.slice(0, longestLabel)}…`) : typed;
}
