// Where dropped files go. One that could replace another, or be merged with it, goes nowhere until the user says.
import { asError } from '../engine/errors.ts';
import type { FileContents, FileRole } from '../engine/generated/commands.ts';
import { type DataFile, nameOf } from '../engine/load.ts';
import { glanceAt, sampleFilesAmong, sampleSetOf } from '../engine/sample-files.ts';
import type { DirectFile } from '../engine/unpack/pieces.ts';
import type { NewFile } from './file-actions.ts';
import type { Session } from './session.ts';

export interface Arrival {
  file: File;
  glance: FileContents | undefined;
}

export interface Doubt {
  name: string;
  role: FileRole;
  /** The files that it would replace. None if its rival came in the same drop. */
  replaces: string[];
  /** The files of its role that it would be merged or joined with. */
  rivals: string[];
  isExample: boolean;
}

/** Undefined leaves the file out. */
export type Placement = { action: 'replace' | 'add' } | { action: 'use'; role: FileRole } | undefined;
export type AskAboutFile = (doubt: Doubt) => Promise<Placement>;

/** A folder of a few files is those files, each with a card of its own. Files of one sample each become one matrix. */
export async function arrivalsOf({ engine }: Session, dropped: DirectFile[]): Promise<Arrival[]> {
  const [{ members } = {}, second] = dropped;
  const isFew = !second && members && members.length <= 4 && members.every(([path]) => !path.includes('/'));
  const arrivals: Arrival[] = [];
  for (const file of isFew ? members.map(([, member]) => member) : dropped)
    arrivals.push({ file, glance: await glanceAt(engine, file) });
  const samples = new Set(
    sampleFilesAmong(
      arrivals,
      arrivals.map(({ glance }) => glance),
    ),
  );
  const [first] = samples;
  if (!first) return arrivals;
  const set = sampleSetOf([...samples].map(({ file }) => [file.name, file]));
  return [{ file: set, glance: first.glance }, ...arrivals.filter((arrival) => !samples.has(arrival))];
}

/** Larger files are not tried before the user is asked, as they would then be read twice. */
const quickToRead = 2e7;

/** What a file turns out to be, or why it cannot be read. Neither is known of one that raises a question. */
async function tried({ engine }: Session, file: File): Promise<{ role?: FileRole; failure?: string }> {
  try {
    const contents = await engine.read(file, { glance: file.size > quickToRead });
    await engine.release(contents);
    return { role: contents.role };
  } catch (error) {
    return asError(error).question ? {} : { failure: asError(error).message };
  }
}

export async function placed(session: Session, arrivals: Arrival[], ask: AskAboutFile) {
  const { data, study } = session;
  const accepted: (NewFile & { file: File })[] = [];
  const replaced = new Set<DataFile>();
  const refusals: string[] = [];
  const newMatrices: string[] = [];
  const standing = () => study.files.filter((file) => !replaced.has(file) && !data.failureOf(file));
  const having = (...roles: FileRole[]) => standing().filter((file) => roles.includes(data.roleOf(file) as FileRole));
  // The matrix is settled first, since its old clinical data go with it.
  const isMatrix = ({ glance }: Arrival) => glance?.role === 'expression';

  for (const { file, glance } of [...arrivals.filter(isMatrix), ...arrivals.filter((each) => !isMatrix(each))]) {
    const isUnclear = glance?.format === 'archive' || glance?.role === 'methylation';
    const { role: found, failure } = session.has('prepared') || isUnclear ? await tried(session, file) : {};
    if (failure) {
      // On the page of files it gets a card, where the way that it is read can be changed.
      if (session.view.page === 'data' || !session.has('prepared')) accepted.push({ file });
      else refusals.push(failure);
      continue;
    }
    const namesakes = study.files.filter((each) => nameOf(each) === file.name && !replaced.has(each));
    for (const each of namesakes) if (data.failureOf(each)) replaced.add(each);
    const [namesake] = namesakes.filter((each) => !replaced.has(each));
    // What raises a question in its first lines is a matrix.
    const role =
      (namesake && data.roleOf(namesake)) ??
      found ??
      glance?.role ??
      (session.has('prepared') ? 'expression' : undefined);
    const rivals = namesake ? [namesake] : role === 'expression' || role === 'clinical' ? having(role) : [];
    const isNewCohort = role === 'expression' && rivals.length > 0 && !namesake;
    const isExample =
      Boolean(study.example) && rivals.length > 0 && (role === 'expression' || (role === 'clinical' && !namesake));
    const outgoing = isExample ? standing() : isNewCohort ? having('expression', 'clinical', 'sampleList') : rivals;
    const names = [...rivals.map(nameOf), ...(role === 'expression' ? newMatrices : [])];

    const placement: Placement =
      role && names.length > 0
        ? await ask({ name: file.name, role, replaces: outgoing.map(nameOf), rivals: names, isExample })
        : { action: 'add' };
    if (!placement) continue;
    if (placement.action === 'replace') for (const each of outgoing) replaced.add(each);
    accepted.push({ file, role: placement.action === 'use' ? placement.role : namesake?.role });
    if (role === 'expression' && placement.action !== 'use') newMatrices.push(file.name);
  }
  const order = ({ file }: { file: File }) => arrivals.findIndex((arrival) => arrival.file === file);
  return { accepted: accepted.toSorted((a, b) => order(a) - order(b)), replaced: [...replaced], refusals };
}
