import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'survival',
    title: 'Survival',
    purpose: 'Kaplan-Meier curves and log-rank tests.',
    section: 'Groups',
    rank: 20,
    embed: 'exprism-survival',
    clinicalOnly: true,
    shows: ({ groups, hasOutcome }) => [groups && hasOutcome && { command: 'survival', groups }],
  },
  methods: {
    survival: { ofGroups: ['focus'] },
  },
};
