import type { Definition, PlanContext } from '../../study/definition.ts';

export const findings = { command: 'findings' } as const;
export const agreement = { command: 'agreement' } as const;

/** For any command that names groups. */
export const namingSets = ({ builtIn }: PlanContext) => ({
  hallmarkSets: builtIn('msigdb-hallmark'),
  positionalSets: builtIn('msigdb-positional'),
  cellMarkers: builtIn('cell-markers'),
});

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
    purpose: 'What this cohort is made of.',
    manual: 'methods/findings.html',
    section: 'Cohort',
    rank: 30,
    embed: 'exprism-overview',
    shows: ({ view, methods }) => [
      findings,
      { command: 'quality' },
      ...(view.overviewPart === 'findings' || !view.overviewPart ? [] : methods),
      view.overviewPart === 'methods' && agreement,
    ],
  },
  methods: {
    findings: {
      groups: { label: 'Findings', field: 'findings', rank: 5 },
      variables: 'variables',
      inputs: (context) => ({
        ...namingSets(context),
        biclusters: context.resultOf('biclusters', 'biclusters'),
        contexts: context.resultOf('contexts', 'contexts'),
        names: context.study.names,
      }),
    },
    nameGroups: { inputs: namingSets },
    agreement: {
      inputs: ({ resultOf }) => ({
        groupings: compared
          .map(([name, command, field]) => ({ name, groups: resultOf(command, field) }))
          .filter(({ groups }) => groups),
      }),
    },
  },
};
