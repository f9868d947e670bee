// Where a session's components for decomposition come from.
import { builtIns } from '../engine/builtins.ts';
import { inputFor } from '../engine/load.ts';
import { from, type Reference } from '../engine/pipeline.ts';
import type { Session } from './session.ts';

export interface ComponentSource {
  /** Also that of the step that reads it. */
  id: string;
  label: string;
  /** The input that it fills. */
  role: 'components' | 'perturbations' | 'geneSets';
  inputs(): Record<string, Reference>;
}

const ownFiles = [
  ['components', 'Your components'],
  ['perturbations', 'Your perturbation experiment'],
  ['geneSets', 'Your gene sets'],
] as const;

/** The reader's own files first. */
export function componentSources(session: Session): ComponentSource[] {
  const own = ownFiles
    .filter(([role]) => session.has(role))
    .map(([role, label]) => ({
      id: role,
      label,
      role,
      inputs: () => ({ [role]: inputFor(role), ...(role === 'perturbations' && { classes: inputFor('classes') }) }),
    }));
  const shipped = (['progeny', 'hallmarks', 'reactome'] as const).map((id) => {
    const { title, role, shipped } = builtIns[id];
    const inputs = () => ({ [role]: from(session.define({ id, shipped }), role === 'components' ? 'cohort' : role) });
    return { id, label: title, role, inputs };
  });
  return [...own, ...shipped];
}

/** That of an applied recipe, else the reader's choice, else the first. */
export function chosenSource(session: Session): ComponentSource {
  const sources = componentSources(session);
  const given = session.overrides.decompose?.inputs;
  const inRecipe = sources.find(({ id, role }) => (given?.[role] as Reference | undefined)?.from.startsWith(`${id}.`));
  return (inRecipe ??
    sources.find(({ id }) => id === session.settings.componentSource) ??
    sources[0]) as ComponentSource;
}
