export interface Page {
  /** Its view is web/analyses/<id>/view.ts, which defines <exprism-<id>-view>. */
  id: string;
  title: string;
  /** One line on what the page is for. */
  purpose: string;
  /** The element that shows it on another site. */
  embed?: string;
  /** A clinical table is enough for it. */
  clinicalOnly?: true;
}

export const sections: { title: string; pages: Page[] }[] = [
  {
    title: 'Cohort',
    pages: [
      { id: 'data', title: 'Data', purpose: 'What each file was taken for, and how the values are prepared.' },
      {
        id: 'quality',
        title: 'Quality',
        purpose: 'Look for outliers and batch effects before concluding anything.',
        embed: 'exprism-quality',
      },
      {
        id: 'overview',
        title: 'Overview',
        purpose: 'What the three methods find, and where they agree.',
        embed: 'exprism-overview',
      },
      {
        id: 'heatmap',
        title: 'Heatmap',
        purpose: 'The whole matrix, with clinical and group tracks.',
        embed: 'exprism-heatmap',
      },
    ],
  },
  {
    title: 'Methods',
    pages: [
      {
        id: 'decompose',
        title: 'Decomposition',
        purpose: 'Each sample as a mixture of known components, such as pathways.',
        embed: 'exprism-lasso-path',
      },
      {
        id: 'contexts',
        title: 'Contexts',
        purpose: 'Networks of genes that switch together in some samples only.',
        embed: 'exprism-contexts',
      },
      {
        id: 'biclusters',
        title: 'Biclusters',
        purpose: 'Groups of samples, each with the genes that set it apart.',
        embed: 'exprism-biclusters',
      },
      {
        id: 'subtypes',
        title: 'Subtypes',
        purpose: 'The nearest published or trained centroid for each sample.',
        embed: 'exprism-subtypes',
      },
    ],
  },
  {
    title: 'Groups',
    pages: [
      {
        id: 'associate',
        title: 'Clinical features',
        purpose: 'Which clinical features go with which groups.',
        embed: 'exprism-associate',
        clinicalOnly: true,
      },
      {
        id: 'survival',
        title: 'Survival',
        purpose: 'Kaplan-Meier curves and log-rank tests.',
        embed: 'exprism-survival',
        clinicalOnly: true,
      },
      {
        id: 'cox',
        title: 'Cox regression',
        purpose: 'Hazard ratios, adjusted for covariates.',
        embed: 'exprism-cox',
        clinicalOnly: true,
      },
      {
        id: 'enrich',
        title: 'Pathways',
        purpose: "Gene sets that are over-represented among a group's genes.",
        embed: 'exprism-enrich',
      },
      {
        id: 'methylation',
        title: 'Methylation',
        purpose: "Methylation of a group's genes, by region.",
        embed: 'exprism-methylation',
      },
      {
        id: 'markers',
        title: 'Marker genes',
        purpose: 'The genes that differ between two groups.',
        embed: 'exprism-markers',
      },
      { id: 'groups', title: 'Your groups', purpose: 'Groups that you kept, or build from clinical filters.' },
    ],
  },
  {
    title: 'Take away',
    pages: [
      { id: 'patient', title: 'One patient', purpose: 'A printable page for one sample. For research use only.' },
      { id: 'models', title: 'Replication', purpose: 'Freeze a finding as a model, and test it on another cohort.' },
      {
        id: 'report',
        title: 'Report',
        purpose: 'A methods paragraph, a report, and files that restore or repeat this work.',
      },
    ],
  },
];

export const pages = sections.flatMap((section) => section.pages);
