import type { Group } from '../engine/generated/commands.ts';
import { from, type Reference } from '../engine/pipeline.ts';
import { slug } from '../plot/words.ts';
import { clinical, mainAnalyses } from './analyses.ts';
import type { Session } from './session.ts';

/** Groups that belong together: a method's findings, a clinical column's levels, or those the reader kept. */
export interface GroupSet {
  /** Safe as part of a step's id. */
  id: string;
  label: string;
  source: 'analysis' | 'column' | 'kept';
  /** What to pass as a command's `groups`. Defines the step that makes them, without running it. */
  input(): Reference | Group[];
  /** The groups, once they are there. Starts their step if need be. */
  groups(): Group[] | undefined;
}

const mostLevels = 12;

export function groupSetsOf(session: Session): GroupSet[] {
  const sets: GroupSet[] = [];
  for (const [id, { label, groups: field, step: stepOf }] of Object.entries(mainAnalyses)) {
    const step = session.has('prepared') && stepOf(session);
    if (!step) continue;
    const input = () => from(session.define(step), field);
    sets.push({
      id,
      label,
      source: 'analysis',
      input,
      groups: () => session.need<Record<string, Group[]>>(step)?.[field],
    });
  }
  const kept = session.keptGroups;
  if (kept.length > 0)
    sets.push({ id: 'kept', label: 'Your groups', source: 'kept', input: () => kept, groups: () => kept });
  for (const { name, levels } of session.columns) {
    if (levels.length < 2 || levels.length > mostLevels) continue;
    let id = `by-${slug(name)}`;
    while (sets.some((set) => set.id === id)) id += '_';
    const step = { id, command: 'levels', inputs: { clinical }, options: { by: name } } as const;
    const input = () => from(session.define(step), 'groups');
    sets.push({ id, label: name, source: 'column', input, groups: () => session.need(step)?.groups });
  }
  return sets;
}
