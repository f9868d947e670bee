import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'associate',
    title: 'Clinical features',
    purpose: 'Which clinical features go with which groups.',
    manual: 'methods/association.html',
    section: 'Groups',
    rank: 10,
    embed: 'exprism-associate',
    clinicalOnly: true,
    shows({ view: { associatePart: part }, groups, columns }) {
      if (part === 'relate') return [{ command: 'relate' }];
      return [groups && columns.length > 0 && { command: part === 'baseline' ? part : 'associate', groups }];
    },
  },
};
