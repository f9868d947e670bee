import type { Definition } from '../../study/definition.ts';

export const agreement = { command: 'agreement' } as const;

/** The groups that the overview tests against the clinical data. */
export const leadingGroups = { analysis: 'biclusters' };

const compared = [
  ['Biclusters', 'biclusters', 'biclusters'],
  ['Contexts', 'contexts', 'contexts'],
  ['Decomposition', 'decompose', 'groups'],
  ['Subtypes', 'subtypes', 'groups'],
] as const;

export const definition: Definition = {
  page: {
    id: 'overview',
    title: 'Overview',
    purpose: 'What the three methods find, and where they agree.',
    section: 'Cohort',
    rank: 30,
    embed: 'exprism-overview',
    shows: ({ methods, columns, hasOutcome }) => [
      { command: 'quality' },
      ...methods,
      agreement,
      columns.length > 0 && { command: 'associate', groups: leadingGroups },
      hasOutcome && { command: 'survival', groups: leadingGroups },
    ],
  },
  methods: {
    agreement: {
      inputs: ({ resultOf }) => ({
        groupings: compared
          .map(([name, command, field]) => ({ name, groups: resultOf(command, field) }))
          .filter(({ groups }) => groups),
      }),
    },
  },
};
