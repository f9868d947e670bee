import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'groups',
    title: 'Your groups',
    purpose: 'Groups that you kept, or build from clinical filters.',
    section: 'Groups',
    rank: 90,
  },
};
