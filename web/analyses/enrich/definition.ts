import { builtInsFor } from '../../engine/builtins.ts';
import type { Definition, Situation, Wanted } from '../../study/definition.ts';
import type { GroupSource } from '../../study/study.ts';

/** Either of each group, or of the comparison that Marker genes shows, whose options it then follows. */
export function enrichmentOf(groups: GroupSource, { view, idOf }: Pick<Situation, 'view' | 'idOf'>): Wanted<'enrich'> {
  if (view.enrichPart !== 'comparison') return { command: 'enrich', groups };
  return { command: 'enrich', groups, follows: idOf({ command: 'markers', groups }), options: { method: 'markers' } };
}

const isEmptyList = (input: unknown) => Array.isArray(input) && input.length === 0;

export const definition: Definition = {
  page: {
    id: 'enrich',
    title: 'Pathways',
    purpose: 'The gene sets that are up or down in each group.',
    manual: 'methods/enrichment.html',
    section: 'Groups',
    rank: 40,
    embed: 'exprism-enrich',
    shows({ groups, ...situation }) {
      const wanted = groups && enrichmentOf(groups, situation);
      return [wanted, Boolean(wanted?.follows) && { command: 'markers', groups }];
    },
  },
  methods: {
    enrich: {
      sources: ['geneSets', 'go-bp', ...builtInsFor('geneSets').filter((name) => name !== 'go-bp')],
      ofSource: ['overlapWith'],
      ofGroups: ['group', 'against'],
      follows: { command: 'markers' },
      lacks({ analysis: { source, inputs } }) {
        if (isEmptyList(inputs?.query)) return 'Paste the genes to test.';
        const hasSet = inputs?.geneSets || !isEmptyList(inputs?.overlapWith ?? []);
        return source === 'none' && !hasSet ? 'Paste the genes of your set.' : undefined;
      },
    },
  },
};
