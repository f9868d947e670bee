import type { Finding } from '../../engine/generated/commands.ts';
import { withChanges } from '../../engine/records.ts';
import { mapAnalyses } from '../../study/edits.ts';
import type { Study } from '../../study/study.ts';

/** An empty name brings back the finding's own. Analyses that refer to the finding follow it to its new name. */
export function withFindingName(study: Study, { name, naming }: Finding, typed: string): Study {
  const next = typed || naming.name;
  const followed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(followed) : value === name ? next : value;
  return {
    ...mapAnalyses(study, (analysis) => {
      const { options, groups } = analysis;
      return withChanges(analysis, {
        options: options && Object.fromEntries(Object.entries(options).map(([key, value]) => [key, followed(value)])),
        groups: groups?.only && 'analysis' in groups ? { ...groups, only: followed(groups.only) as string[] } : groups,
      });
    }),
    names: withChanges(study.names ?? {}, { [naming.name]: next === naming.name ? undefined : next }),
  };
}
