import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'cox',
    title: 'Cox regression',
    purpose: 'Hazard ratios, adjusted for covariates.',
    section: 'Groups',
    rank: 30,
    embed: 'exprism-cox',
    clinicalOnly: true,
    shows: ({ groups, hasOutcome }) => [groups && hasOutcome && { command: 'cox', groups }],
  },
};
