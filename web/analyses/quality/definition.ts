import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'quality',
    title: 'Quality',
    purpose: 'Look for outliers and batch effects before concluding anything.',
    manual: 'quality.html',
    section: 'Cohort',
    rank: 20,
    embed: 'exprism-quality',
    shows: () => [{ command: 'quality' }],
  },
};
