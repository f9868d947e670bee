import type { Definition } from '../../study/definition.ts';
import { namingSets } from '../overview/definition.ts';

/** By the tab that shows each. */
export const analyses = {
  found: { command: 'partitions' },
  centroids: { command: 'subtypes' },
  markers: { command: 'nearestTemplate' },
} as const;

export const definition: Definition = {
  page: {
    id: 'subtypes',
    title: 'Subtypes',
    purpose: 'One label for each sample: classes found in the data, or published ones.',
    manual: 'methods/partitions.html',
    section: 'Methods',
    rank: 40,
    embed: 'exprism-subtypes',
    shows: ({ view }) => {
      const chosen = analyses[view.subtypePart as keyof typeof analyses];
      return chosen ? [chosen] : [analyses.centroids, analyses.found];
    },
  },
  methods: {
    partitions: { groups: { label: 'Classes', field: 'groups', rank: 55 }, inputs: namingSets },
    partitionStability: { follows: { command: 'partitions' } },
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
