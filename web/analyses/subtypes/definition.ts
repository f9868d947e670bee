import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'subtypes',
    title: 'Subtypes',
    purpose: 'The nearest published or trained centroid for each sample.',
    section: 'Methods',
    rank: 40,
    embed: 'exprism-subtypes',
    shows: () => [{ command: 'subtypes' }],
  },
  methods: {
    subtypes: {
      groups: { label: 'Subtypes', field: 'groups', rank: 60 },
      sources: ['training', 'centroids'],
      ofSource: ['label'],
      // Training on a clinical column takes the place of a file of centroids.
      inputs: ({ options }) => (options.label ? { centroids: null } : {}),
      lacks: ({ options, has, analysis }) =>
        options.label || has('centroids') || has('training') || analysis.inputs
          ? undefined
          : 'It needs a file of centroids, or a clinical column of labels to train on.',
    },
  },
};
