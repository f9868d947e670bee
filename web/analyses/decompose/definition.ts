import type { Definition, Method } from '../../study/definition.ts';

export const decomposition = { command: 'decompose' } as const;

/** By the tab that shows each. */
export const followUps = { order: 'entryOrder', variants: 'compareVariants', stability: 'weightStability' } as const;

const penalty = ['nonZero', 'lambda', 'mu', 'penaltyRule'];

const ofComponents = {
  sources: [
    'components',
    'perturbations',
    'geneSets',
    'progeny',
    'msigdb-hallmark',
    'cell-markers',
    'reactome',
    'msigdb-positional',
    'msigdb-cell-types',
    'hallmarks',
  ],
  ofSource: ['only', 'classColumn', 'lambda', 'mu'],
} satisfies Method;

const following = (...own: string[]): Method => ({ ...ofComponents, follows: { command: 'decompose', own } });

export const definition: Definition = {
  page: {
    id: 'decompose',
    title: 'Decomposition',
    purpose: 'Which pathways are up or down in each sample, or which cells it is made of.',
    manual: 'methods/activities.html',
    section: 'Methods',
    rank: 10,
    embed: 'exprism-lasso-path',
    shows: ({ view, idOf }) => {
      const command = followUps[view.decomposePart as keyof typeof followUps];
      return [decomposition, command && { command, follows: idOf(decomposition) }];
    },
  },
  methods: {
    decompose: {
      ...ofComponents,
      variables: 'variables',
      groups: { label: 'Decomposition', field: 'groups', rank: 50 },
    },
    entryOrder: following(),
    compareVariants: following(...penalty),
    weightStability: following(),
    freezeDecomposition: following(),
  },
};
