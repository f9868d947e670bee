import type { Definition, Situation, Wanted } from '../../study/definition.ts';

type Choices = Pick<Situation, 'groups' | 'idOf'>;

/** A decomposition is frozen with its components, and any other groups as signatures. */
export function freezing({ groups, idOf }: Choices): Wanted<'freeze' | 'freezeDecomposition'> {
  const follows = idOf({ command: 'decompose' });
  const isDecomposition = groups && 'analysis' in groups && groups.analysis === follows;
  return isDecomposition ? { command: 'freezeDecomposition', follows } : { command: 'freeze', groups };
}

export const replicating = (choices: Choices): Wanted<'apply'> => ({
  command: 'apply',
  follows: choices.idOf(freezing(choices)),
  onSecondCohort: true,
});

export const definition: Definition = {
  page: {
    id: 'models',
    title: 'Replication',
    purpose: 'Freeze a finding as a model, and test it on another cohort.',
    manual: 'replication.html#freezing-a-model',
    section: 'Take away',
    rank: 20,
    shows: (situation) =>
      situation.view.modelPart === 'apply' || !situation.groups ? [] : [freezing(situation), replicating(situation)],
  },
  methods: {
    apply: { inputs: ({ analysis: { follows } }) => ({ model: follows && { from: `${follows}.file` } }) },
  },
};
