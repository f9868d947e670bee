// What a user can do to the groups that they keep.
import type { GivenGroup, Group } from '../engine/generated/commands.ts';
import { distinctName } from '../engine/names.ts';
import { ownGroups } from './analyses.ts';
import type { Methods } from './definition.ts';
import { mapAnalyses, withoutAnalysis } from './edits.ts';
import type { Analysis, Study } from './study.ts';

/** Only what makes it a group: a bicluster's score, say, stays behind. */
const asGroup = ({ name, samples = [], genes = [], down = [], population = [], universe = [] }: GivenGroup): Group => ({
  name,
  samples,
  genes,
  down,
  population,
  universe,
});

const groupsIn = (study: Study, set: string) => study.kept?.find(({ label }) => label === set)?.groups ?? [];
const namesIn = (study: Study, set: string) => groupsIn(study, set).map(({ name }) => name);
const takesFrom = ({ groups }: Analysis, set: string) => groups && 'kept' in groups && groups.kept === set;

function withSet(study: Study, label: string, groups: Group[]): Study {
  const { kept = [] } = study;
  const place = kept.findIndex((set) => set.label === label);
  const sets = place < 0 ? [...kept, { label, groups }] : kept.with(place, { label, groups });
  return { ...study, kept: sets.filter((set) => set.groups.length > 0) };
}

/** Under another name if its own is taken: keeping a group never replaces one. */
export function withGroup(study: Study, group: GivenGroup): Study {
  const name = distinctName(group.name, namesIn(study, ownGroups));
  return withSet(study, ownGroups, [...groupsIn(study, ownGroups), asGroup({ ...group, name })]);
}

/** Groups that belong together, such as the clusters of one run, are a set of their own. */
export function withGroupSet(study: Study, label: string, groups: GivenGroup[]): Study {
  const taken = [ownGroups, ...(study.kept ?? []).map((set) => set.label)];
  return withSet(study, distinctName(label, taken), groups.map(asGroup));
}

/** Makes the analyses of a set call one of its groups by another name, or by none. */
function withMentionsOf(study: Study, methods: Methods, set: string, name: string, renamed?: string): Study {
  return mapAnalyses(study, (analysis) => {
    const { command, groups, options = {} } = analysis;
    if (!groups || !takesFrom(analysis, set)) return analysis;
    const only = groups.only?.flatMap((each) => (each === name ? (renamed ?? []) : each));
    if (groups.only?.length && !only?.length) return undefined;
    const kept = Object.entries(options)
      .map(([option, value]) => [
        option,
        value === name && methods[command]?.ofGroups?.includes(option) ? renamed : value,
      ])
      .filter(([, value]) => value !== undefined);
    return { ...analysis, groups: { ...groups, ...(only && { only }) }, options: Object.fromEntries(kept) };
  });
}

export function withGroupRenamed(study: Study, methods: Methods, set: string, name: string, wanted: string): Study {
  const others = namesIn(study, set).filter((each) => each !== name);
  const renamed = distinctName(wanted, others);
  const groups = groupsIn(study, set).map((group) => (group.name === name ? { ...group, name: renamed } : group));
  return withMentionsOf(withSet(study, set, groups), methods, set, name, renamed);
}

/** An analysis of that group alone goes too, and with the last group all the analyses of its set. */
export function withoutGroup(study: Study, methods: Methods, set: string, name: string): Study {
  const groups = groupsIn(study, set).filter((group) => group.name !== name);
  const next = withMentionsOf(withSet(study, set, groups), methods, set, name);
  const emptied = groups.length > 0 ? [] : next.analyses.filter((each) => takesFrom(each, set));
  return emptied.reduce((left, { id }) => withoutAnalysis(left, id), next);
}
