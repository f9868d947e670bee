import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'methylation',
    title: 'Methylation',
    purpose: "Methylation of a group's genes, by region.",
    manual: 'methods/methylation.html',
    section: 'Groups',
    rank: 50,
    embed: 'exprism-methylation',
    shows: ({ groups }) => [groups && { command: 'methylation', groups }],
  },
};
