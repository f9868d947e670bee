import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'heatmap',
    title: 'Heatmap',
    purpose: 'The whole matrix, with clinical and group tracks.',
    manual: 'heatmap.html',
    section: 'Cohort',
    rank: 40,
    embed: 'exprism-heatmap',
    shows: () => [{ command: 'heatmap' }],
  },
};
