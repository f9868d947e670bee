import type { Definition } from '../../study/definition.ts';

export const definition: Definition = {
  page: {
    id: 'enrich',
    title: 'Pathways',
    purpose: "Gene sets that are over-represented among a group's genes.",
    section: 'Groups',
    rank: 40,
    embed: 'exprism-enrich',
    shows: ({ groups }) => [groups && { command: 'enrich', groups }],
  },
  methods: {
    enrich: {
      sources: ['geneSets', 'go-bp', 'reactome', 'hallmarks'],
      ofSource: ['overlapWith'],
      lacks: ({ analysis: { source, inputs } }) =>
        source === 'none' && !inputs?.geneSets && !(inputs?.overlapWith as string[] | undefined)?.length
          ? 'It needs gene sets, or a list of genes.'
          : undefined,
    },
  },
};
