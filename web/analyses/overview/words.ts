// How a finding is put into words, on a card, on its page and in the report.
import type { ClinicalLink, Finding, FindingKind, Findings, Naming } from '../../engine/generated/commands.ts';
import { counted, listed, number, percent } from '../../plot/words.ts';

/** Okabe and Ito's, as for groups; what is doubtful or unknown has no strong colour. */
/** None is one of the palette's, since they stand beside clinical levels in the cohort's map. */
export const kindColours: Record<FindingKind, string> = {
  'tumour programme': '#8f2d14',
  microenvironment: '#5fbf3f',
  'genomic region': '#2f3f9f',
  'likely artefact': '#9aa1ad',
  unclassified: '#c5b3e6',
};

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const isArtefact = ({ kind }: Finding) => kind === 'likely artefact';

export const shapeWords = { split: 'True split', gradient: 'Gradient' } as const;

export const stabilityWord = (stability: number) =>
  stability >= 0.8 ? 'stable' : stability >= 0.6 ? 'fairly stable' : 'less stable';

export const stabilityHelp =
  'From 0 to 1: the overlap of its samples with those found again in held-out halves of the cohort.';

/** The first of its lead genes that go one way. */
export const leadGenes = ({ leadGenes: genes, leadHigh }: Naming, high: boolean, most: number) =>
  genes.slice(0, most).filter((_, index) => leadHigh[index] === high);

/** "ER neg: 85% against 4%", "age: median 58 against 66". */
export const linkText = ({ column, level, members, rest }: ClinicalLink) =>
  level === null
    ? `${column}: median ${number(members)} against ${number(rest)}`
    : `${column} ${level}: ${percent(members)} against ${percent(rest)}`;

/** Which way survival goes with a higher score, if that passes a false discovery rate of 5%. */
export const prognosisOf = ({ survival }: Finding) =>
  survival && survival.q < 0.05 ? (survival.hazard.ratio > 1 ? 'worse' : 'better') : undefined;

export function summaryOf({ findings, samples }: Findings): string {
  const cohort = `these ${counted(samples.length, 'sample')}`;
  if (findings.length === 0) return `No set of genes moves together in ${cohort} by more than chance explains.`;
  const namesOf = (some: Finding[]) =>
    listed(
      some.map(({ name }) => `“${name}”`),
      3,
    );
  const artefacts = findings.filter(isArtefact);
  const biology = findings.filter((finding) => !isArtefact(finding));
  const splits = biology.filter(({ shape }) => shape === 'split').length;
  const lead = biology.length > 3 ? `, led by ${namesOf(biology.slice(0, 3))}` : `: ${namesOf(biology)}`;
  const gapIn = splits === biology.length ? 'each' : `${number(splits)} of them; the rest are gradients`;
  const shapes =
    splits === 0 ? 'None shows a clear gap between two groups.' : `A clear gap parts the samples in ${gapIn}.`;
  return [
    biology.length > 0
      ? `${counted(biology.length, 'finding stands', 'findings stand')} out in ${cohort}${lead}. ${shapes}`
      : `Only likely artefacts stand out in ${cohort}.`,
    artefacts.length > 0 && `Likely ${artefacts.length > 1 ? 'artefacts' : 'artefact'}: ${namesOf(artefacts)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What one finding is, and why it has its name. */
export function descriptionOf({ samples, genes, down, naming }: Finding, total: number): string {
  const changes = [
    [genes.length - down.length, 'higher'],
    [down.length, 'lower'],
  ] as const;
  const changed = changes
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${counted(count, 'gene is', 'genes are')} ${word}`);
  const what = `In ${number(samples.length)} of ${counted(total, 'sample')}, ${listed(changed)} than in the rest.`;
  const evidence = naming.evidence.find(({ topic }) => topic === naming.topic);
  if (evidence) {
    return `${what} Of its first ${evidence.depth} genes, ${evidence.genes.length} are in the set “${evidence.set}”, which gives it its name.`;
  }
  return naming.topic
    ? what
    : `${what} No known programme is clearly and solely its own, so it is called after its lead genes.`;
}
