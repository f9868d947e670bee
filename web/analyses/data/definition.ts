import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'data',
    title: 'Data',
    purpose: 'What each file was taken for, and how the values are prepared.',
    manual: 'files.html',
    section: 'Cohort',
    rank: 10,
  },
};
