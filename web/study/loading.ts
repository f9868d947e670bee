// The first steps of every plan: reading, joining and preparing the study's files.
import type { Control } from '../engine/engine.ts';
import { type DataFile, loadSteps, type ReadFile, withRoles } from '../engine/load.ts';
import { type Pipeline, type Reference, type Step, withReferences } from '../engine/pipeline.ts';
import type { Options, Study } from './study.ts';

/** A study whose files each have a role, as given or as guessed. */
export interface ReadStudy extends Study {
  files: ReadFile[];
  secondCohort?: { files: ReadFile[]; preparation?: Options };
}

const secondPrefix = 'second:';
export const isOfSecondCohort = (id: string) => id.startsWith(secondPrefix);

/** Files are read once, whichever cohort they serve. */
const secondId = (id: string) => (/^(read:|directory\b)/.test(id) ? id : secondPrefix + id);

export const inSecondCohort = (reference: Reference): Reference => ({ ...reference, from: secondId(reference.from) });

export function loadingSteps({ files, preparation, asIs, subset, secondCohort }: ReadStudy): Step[] {
  const first = files.length > 0 ? loadSteps(files, { preparation, asIs, samples: subset?.samples }) : [];
  const second = secondCohort ? loadSteps(secondCohort.files, { preparation: secondCohort.preparation }) : [];
  return [...first, ...second.map((step) => ({ ...withReferences(step, inSecondCohort), id: secondId(step.id) }))];
}

/** Reads those of the files whose role must be guessed. */
export async function withRolesSettled(pipeline: Pipeline, study: Study, control?: Control): Promise<ReadStudy> {
  const { files, secondCohort } = study;
  return {
    ...study,
    files: await withRoles(pipeline, files, control, study.asIs),
    secondCohort: secondCohort && { ...secondCohort, files: await withRoles(pipeline, secondCohort.files, control) },
  };
}

/** Every file that a study reads. */
export const filesIn = ({ files, secondCohort, reads = [] }: Study): DataFile[] => [
  ...files,
  ...(secondCohort?.files ?? []),
  ...reads,
];

/** The study with each of its files changed. */
export function mapFiles<Document extends Study>(study: Document, change: (file: DataFile) => DataFile): Document {
  const { files, secondCohort, reads } = study;
  return {
    ...study,
    files: files.map(change),
    ...(secondCohort && { secondCohort: { ...secondCohort, files: secondCohort.files.map(change) } }),
    ...(reads && { reads: reads.map((read) => ({ ...change(read), id: read.id })) }),
  };
}
