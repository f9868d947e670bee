import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'markers',
    title: 'Marker genes',
    purpose: 'The genes that differ between two groups.',
    section: 'Groups',
    rank: 60,
    embed: 'exprism-markers',
    shows: ({ groups }) => [groups && { command: 'markers', groups }],
  },
  methods: {
    markers: { ofGroups: ['group', 'against'] },
  },
};
