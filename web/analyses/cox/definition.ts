import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'cox',
    title: 'Cox regression',
    purpose: 'What a group, a gene or a signature adds to what is known: for survival, or for a response.',
    manual: 'methods/survival.html#cox-and-logistic-regression',
    section: 'Groups',
    rank: 30,
    embed: 'exprism-cox',
    clinicalOnly: true,
    shows: ({ view, groups, hasOutcome }) => [
      groups &&
        (view.coxPart === 'response' ? { command: 'response', groups } : hasOutcome && { command: 'cox', groups }),
    ],
  },
  methods: {
    cox: { ofGroups: ['cutAt', 'references'] },
    response: { ofGroups: ['cutAt', 'references'] },
  },
};
