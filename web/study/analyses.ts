// The main analyses as they run by default. The overview, the group chooser and each one's own view share them.
import { inputFor } from '../engine/load.ts';
import type { Step } from '../engine/pipeline.ts';
import { chosenSource } from './components.ts';
import type { Session } from './session.ts';

export const cohort = inputFor('expression');
export const clinical = inputFor('clinical');

export const qualityStep = { id: 'quality', command: 'quality', inputs: { cohort } } as const;

export interface MainAnalysis {
  /** What its groups are called. */
  label: string;
  /** The field of its result that holds them. */
  groups: string;
  /** Undefined while something it needs is not loaded. */
  step(session: Session): Step | undefined;
}

export const decomposeStep = (session: Session) =>
  ({ id: 'decompose', command: 'decompose', inputs: { cohort, ...chosenSource(session).inputs() } }) as const;

/** Trains on a clinical column if the reader has chosen one; else takes the files that are loaded. */
export function subtypesStep(session: Session) {
  const trainsOnCohort = session.overrides.subtypes?.options?.label && !session.has('training');
  const wanted = session.has('training')
    ? (['training', 'labels'] as const)
    : trainsOnCohort
      ? []
      : (['centroids'] as const);
  const files = [...wanted, 'centres' as const]
    .filter((role) => session.has(role))
    .map((role) => [role, inputFor(role)]);
  return { id: 'subtypes', command: 'subtypes', inputs: { cohort, ...Object.fromEntries(files) } } as const;
}

export const biclustersStep = { id: 'biclusters', command: 'biclusters', inputs: { cohort } } as const;
export const contextsStep = { id: 'contexts', command: 'contexts', inputs: { cohort } } as const;

export const mainAnalyses: Record<string, MainAnalysis> = {
  biclusters: {
    label: 'Biclusters',
    groups: 'biclusters',
    step: () => biclustersStep,
  },
  contexts: {
    label: 'Contexts',
    groups: 'contexts',
    step: () => contextsStep,
  },
  decompose: {
    label: 'Decomposition',
    groups: 'groups',
    step: decomposeStep,
  },
  subtypes: {
    label: 'Subtypes',
    groups: 'groups',
    step(session) {
      const hasCentroids =
        session.has('centroids') || session.has('training') || session.overrides.subtypes?.options?.label;
      return hasCentroids ? subtypesStep(session) : undefined;
    },
  },
};

export const mainSteps = (session: Session) =>
  session.has('prepared') ? Object.values(mainAnalyses).flatMap(({ step }) => step(session) ?? []) : [];
