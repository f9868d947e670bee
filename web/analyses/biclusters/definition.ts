import type { Definition } from '../../study/definition.ts';

/** By the tab that shows each. */
export const analyses = {
  find: { command: 'biclusters' },
  compare: { command: 'compareBiclusters' },
  affinity: { command: 'affinityPropagation' },
} as const;

export const definition: Definition = {
  page: {
    id: 'biclusters',
    title: 'Biclusters',
    purpose: 'Groups of samples, each with the genes that set it apart.',
    manual: 'methods/consensus.html',
    section: 'Methods',
    rank: 30,
    embed: 'exprism-biclusters',
    shows: ({ view, idOf }) => {
      const chosen = analyses[view.biclusterPart as keyof typeof analyses] ?? analyses.find;
      return [chosen, chosen === analyses.find && { command: 'nameGroups', groups: { analysis: idOf(chosen) } }];
    },
  },
  methods: {
    biclusters: { groups: { label: 'Biclusters', field: 'biclusters', rank: 30 } },
    biclusterStability: { follows: { command: 'biclusters' } },
  },
};
