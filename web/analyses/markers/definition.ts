import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'markers',
    title: 'Marker genes',
    purpose: 'The genes that differ between two groups.',
    manual: 'markers.html#marker-genes',
    section: 'Groups',
    rank: 60,
    embed: 'exprism-markers',
    shows: ({ groups }) => [groups && { command: 'markers', groups }],
  },
  methods: {
    markers: { ofGroups: ['group', 'against'] },
  },
};
