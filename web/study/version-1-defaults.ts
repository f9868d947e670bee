// Where a default has changed since format version 1, a file of that version asks for the earlier behaviour.
import type { CommandName } from '../engine/engine.ts';
import { kebab } from '../engine/names.ts';
import type { Options, Study } from './study.ts';

/** The options that give a command's earlier behaviour, from those that were saved. */
const ofCommands: Partial<Record<CommandName, (saved: Options) => Options>> = {
  decompose: ({ grouping }) => ({ grouping: grouping ?? 'weights' }),
  survival: () => ({ test: 'chi-squared' }),
  cox: () => ({ cut: 'median' }),
  markers: () => ({ paired: false, voom: false, minEffect: 0, shuffle: false }),
  contexts: () => ({ minGenes: 2 }),
  // These methods took no notice of the filter.
  biclusters: ({ method }) => (['las', 'cc', 'ssvd', 'sparse-bc'].includes(String(method)) ? { filter: 'none' } : {}),
};

/** Methods that have been improved in ways that no option undoes. */
const changedMethods: CommandName[] = [
  'biclusters',
  'biclusterStability',
  'compareBiclusters',
  'affinityPropagation',
  'contexts',
  'contextStability',
  'enrich',
  'subtypes',
  'freeze',
  'apply',
];

function preparationOf({ files, preparation, asIs }: Study): Options | undefined {
  if (files.length === 0 || (asIs && Object.keys(preparation ?? {}).length === 0)) return preparation;
  const isMerged = !asIs && files.filter(({ role }) => role === 'expression').length > 1;
  const centring = isMerged ? { centreGenes: 'median', within: 'cohort' } : {};
  return { counts: 'cpm', normals: 'keep', keepIds: true, ...centring, ...preparation };
}

export function withDefaultsOfVersion1(study: Study): Study {
  const analyses = study.analyses.map(({ options = {}, ...each }) => ({
    ...each,
    options: { ...options, ...ofCommands[each.command]?.(options) },
  }));
  const changed = changedMethods.filter((method) => analyses.some(({ command }) => command === method));
  return {
    ...study,
    preparation: preparationOf(study),
    analyses,
    ...(changed.length > 0 && { changedSinceSaved: changed }),
  };
}

/** For the user, when such a file is opened. */
export const noteOnChanges = ({ changedSinceSaved }: Study): string[] =>
  changedSinceSaved
    ? [
        `This was saved by Exprism 0.1, without its results. They are computed again, and these methods have been improved since, so their numbers and those that follow from them may differ: ${changedSinceSaved.map(kebab).join(', ')}.`,
      ]
    : [];
