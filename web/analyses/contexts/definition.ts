import type { Definition } from '../../study/definition.ts';

export const contexts = { command: 'contexts' } as const;

export const definition: Definition = {
  page: {
    id: 'contexts',
    title: 'Contexts',
    purpose: 'Networks of genes that switch together in some samples only.',
    manual: 'methods/contexts.html',
    section: 'Methods',
    rank: 20,
    embed: 'exprism-contexts',
    shows: ({ view, idOf, hasOutcome }) => {
      const groups = { analysis: idOf(contexts) };
      return [
        contexts,
        { command: 'nameGroups', groups },
        view.contextPart === 'summary' && { command: 'contextSummary', groups },
        view.contextPart === 'survival' && hasOutcome && { command: 'survival', groups },
      ];
    },
  },
  methods: {
    contexts: { groups: { label: 'Contexts', field: 'contexts', rank: 40 } },
    contextStability: { follows: { command: 'contexts' } },
    contextSummary: { inputs: ({ resultOf }) => ({ subtypes: resultOf('subtypes', 'groups') }) },
  },
};
