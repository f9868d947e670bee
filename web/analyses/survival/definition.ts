import type { Definition } from '../../study/definition.ts';

export const parts = [
  ['curves', 'Curves'],
  ['screen', 'Screen'],
  ['risk', 'Risk model'],
] as const;

export const definition: Definition = {
  page: {
    id: 'survival',
    title: 'Survival',
    purpose: 'Is a group, a gene or a signature prognostic? Screen them all, or build a risk model.',
    manual: 'methods/survival.html',
    section: 'Groups',
    rank: 20,
    embed: 'exprism-survival',
    clinicalOnly: true,
    shows({ view: { survivalPart: command }, groups, hasOutcome }) {
      if (command === 'screen' || command === 'risk') return [hasOutcome && { command }];
      return [groups && hasOutcome && { command: 'survival', groups }];
    },
  },
  methods: {
    survival: { ofGroups: ['focus', 'cutAt'] },
  },
};
