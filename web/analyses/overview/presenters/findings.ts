import { benjaminiHochberg } from '../../../plot/statistics-words.ts';
import { counted } from '../../../plot/words.ts';
import type { Presenter } from '../../kit/presenter.ts';
import { cohortMap } from '../cohort-map.ts';
import { evidenceTable, findingList, geneTable, linkTable, patientTable, sourceTable } from '../tables.ts';
import { summaryOf } from '../words.ts';
import { namingCitations, namingMethods } from './name-groups.ts';

export const presenter: Presenter<'findings'> = {
  title: 'What the cohort is made of',
  summary: ({ result }) => summaryOf(result),
  methods: ({ result: { candidates, findings, outcome } }) =>
    [
      `Biclusters, contexts and gene-set activities gave ${counted(candidates, 'candidate')}, each scored by the signed mean of its first 30 standardised genes. Those that repeat one another were folded, which left ${counted(findings.length, 'finding')}; clinical data played no part in forming or ranking them.`,
      namingMethods,
      'Stability is the mean Jaccard index between the members and a fresh cut of held-out samples, over five halvings of the cohort.',
      outcome &&
        `Hazard ratios for ${outcome.label} (${counted(outcome.patients, 'patient')}, ${counted(outcome.events, 'event')}) are for one standard deviation of each score in a Cox model without covariates, with false discovery rates after Benjamini and Hochberg (1995).`,
    ]
      .filter(Boolean)
      .join(' '),
  citations: ({ result }) => [...namingCitations, ...(result.outcome ? [benjaminiHochberg] : [])],
  tables: ({ result }) => [
    findingList(result),
    ...[linkTable, evidenceTable, sourceTable, geneTable].map((table) => table(result.findings)),
    patientTable(result),
  ],
  figures: ({ result }) => (result.findings.length > 0 ? [cohortMap(result)] : []),
};
