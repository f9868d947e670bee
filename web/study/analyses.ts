// Finding an analysis in a study, and where each of its options comes from.
import type { CommandName } from '../engine/engine.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { isLoadStep } from '../engine/load.ts';
import { distinctName, kebab } from '../engine/names.ts';
import { omitted, picked } from '../engine/records.ts';
import type { Methods, Wanted } from './definition.ts';
import { outcomeOptionsOf } from './outcome.ts';
import type { Analysis, GroupSource, Options, Study } from './study.ts';

/** The set that a kept selection joins. */
export const ownGroups = 'Your groups';

export const optionNamesOf = (command: CommandName) => catalogue[command].options.map(({ name }) => name);

const escaped = (name: string) => name.replace(/[^\p{L}\p{N}_-]/gu, (sign) => `_${sign.codePointAt(0)?.toString(16)}`);

/** Names a set of groups, whichever of them are used. Safe as part of a step's id. */
export function groupsId(source: GroupSource | undefined): string {
  if (!source) return '';
  if ('analysis' in source) return source.analysis;
  if ('by' in source) return `by-${escaped(source.by)}`;
  return source.kept === ownGroups ? 'kept' : `kept-${escaped(source.kept)}`;
}

/** The same analysis but for its groups. Such analyses share their options, so that changing groups loses none. */
export const areSiblings = (one: Wanted, other: Wanted) =>
  one.command === other.command &&
  one.follows === other.follows &&
  Boolean(one.onSecondCohort) === Boolean(other.onSecondCohort);

/** The study's analysis of that kind, or the one that it would get. Without `groups`, any groups will do. */
export function analysisFor(study: Study, wanted: Wanted, methods: Methods): Analysis {
  const siblings = study.analyses.filter((each) => areSiblings(each, wanted));
  const found = siblings.find(({ groups }) => !wanted.groups || groupsId(groups) === groupsId(wanted.groups));
  if (found) return found;
  const ids = [...study.analyses, ...(study.reads ?? [])].map(({ id }) => id);
  const name = [kebab(wanted.command), groupsId(wanted.groups) || wanted.follows].filter(Boolean).join('-');
  // `methylation` is also the step that loads the file of that role.
  const stem = isLoadStep(name) ? `${name}-analysis` : name;
  const { options, source, variables, inputs } = siblings.findLast(({ groups }) => groups && wanted.groups) ?? {};
  return {
    id: distinctName(stem, ids, (copy) => `${stem}-${copy}`),
    ...(options && { options: omitted(options, methods[wanted.command]?.ofGroups ?? []) }),
    ...(source && { source }),
    ...(variables && { variables }),
    ...(inputs && { inputs }),
    ...wanted,
  };
}

/** By id: one of the study's, or a method with its defaults that the study has not asked for by itself. */
export function analysisCalled(study: Study, id: string, methods: Methods): Analysis | undefined {
  const isIt = (analysis: Analysis) => analysis.id === id;
  return (
    study.analyses.find(isIt) ??
    (Object.keys(methods) as CommandName[]).map((command) => analysisFor(study, { command }, methods)).find(isIt)
  );
}

/** The options that an analysis takes from the one that it follows. */
export function followedOptionsOf({ command, follows }: Wanted, methods: Methods): string[] {
  const parent = follows === undefined ? undefined : methods[command]?.follows;
  if (!parent) return [];
  const theirs = optionNamesOf(parent.command);
  return optionNamesOf(command).filter((name) => theirs.includes(name) && !parent.own?.includes(name));
}

/** What an analysis runs with: its own options, over those of the analysis that it follows, over the study's. */
export function optionsOf(study: Study, analysis: Analysis, methods: Methods): Options {
  const { command, follows } = analysis;
  const parent = study.analyses.find(({ id }) => id === follows);
  const ofStudy = { seed: study.seed, normalise: study.asIs ? 'none' : undefined };
  return {
    ...picked(ofStudy, optionNamesOf(command)),
    ...picked(study.outcome, outcomeOptionsOf(command)),
    ...picked(parent?.options, followedOptionsOf(analysis, methods)),
    ...analysis.options,
  };
}
