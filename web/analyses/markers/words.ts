import type { Group, Markers } from '../../engine/generated/commands.ts';

export const smyth =
  'Smyth GK (2004). Linear models and empirical Bayes methods for assessing differential expression in microarray experiments. Statistical Applications in Genetics and Molecular Biology 3, article 3.';

export type Labelled = Group & { label: string };
export type Pair = [Labelled, Labelled];

/** A level is labelled with its column too, since "pos" alone says little. */
export const levelLabel = (name: string, by: string | null | undefined) =>
  by && name !== 'Rest' && !name.startsWith(by) ? `${by} ${name}` : name;

export const pairOf = ({ groups }: Markers, by: string | null) =>
  groups.map((group) => ({ ...group, label: levelLabel(group.name, by) })) as Pair;
