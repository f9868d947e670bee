import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'report',
    title: 'Report',
    purpose: 'A methods paragraph, a report, and files that restore or repeat this work.',
    manual: 'workbench.html#what-you-can-save',
    section: 'Take away',
    rank: 30,
    shows: ({ methods }) => methods,
  },
};
