import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'groups',
    title: 'Your groups',
    purpose: 'Groups that you kept, or build from clinical filters.',
    manual: 'workbench.html#selections-and-your-groups',
    section: 'Groups',
    rank: 90,
  },
};
