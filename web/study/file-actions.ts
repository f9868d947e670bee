// What a user can do to a session's files.
import type { FileRole } from '../engine/generated/commands.ts';
import { type DataFile, nameOf, type ReadFile } from '../engine/load.ts';
import { distinctName } from '../engine/names.ts';
import { withChanges } from '../engine/records.ts';
import type { Loaded } from './data.ts';
import { withoutColumns, withSource } from './edits.ts';
import { filesIn, mapFiles } from './loading.ts';
import { roleOfSource } from './plan.ts';
import type { Session, State } from './session.ts';
import type { Study } from './study.ts';

export type NewFile = { role?: FileRole | undefined } & ({ file: File } | { shipped: string });

/** The entries of new files, each under a name of its own, and the bytes of those and of the study's others. */
export function entriesOf(added: NewFile[], { study, contents }: Omit<State, 'view'>) {
  const inUse = new Set(filesIn(study).map(nameOf));
  const stored = new Map([...contents].filter(([name]) => inUse.has(name)));
  const store = (file: File) => {
    const numbered = (copy: number) => file.name.replace(/^[^.]*/, `$& (${copy})`);
    const name = distinctName(file.name, [...stored.keys()], numbered);
    stored.set(name, name === file.name ? file : new File([file], name));
    return name;
  };
  const files: DataFile[] = added.map(({ role, ...source }) => ({
    ...('file' in source ? { file: store(source.file) } : source),
    ...(role && { role }),
  }));
  return { files, contents: stored };
}

/** Drops the choices that were made for files which have since gone, or been replaced. */
function reconciled(session: Session, study: Study, before: Loaded, earlier: State['contents']): Study {
  const { data, loaded, methods } = session;
  const bytesOf = (files: ReadFile[], contents: State['contents'], role: FileRole) =>
    files.filter((file) => file.role === role).map((file) => contents.get(nameOf(file)) ?? nameOf(file));
  const hasChanged = (role: FileRole) => {
    const [was, is] = [bytesOf(before.files, earlier, role), bytesOf(loaded.files, session.contents, role)];
    return was.length !== is.length || was.some((each, index) => each !== is[index]);
  };

  const gone = loaded.givenColumns && before.givenColumns?.filter((name) => !loaded.givenColumns?.includes(name));
  let next = gone?.length ? withoutColumns(study, gone) : study;
  const shown = session.shown.map((wanted) => session.analysisFor(wanted).id);
  for (const analysis of next.analyses) {
    const { id, command, source, follows } = analysis;
    const changed = methods[command]?.sources?.map(roleOfSource).filter(hasChanged) ?? [];
    // A choice of built-in data stands, unless the file was dropped on that very page.
    const isAffected = !source || changed.includes(source as FileRole) || shown.includes(id);
    if (changed.length === 0 || follows || !isAffected) continue;
    const arrived = changed.find((role) => session.has(role));
    next = withSource(next, analysis, methods, shown.includes(id) ? arrived : undefined);
  }
  const current = next.files.filter((file) => !data.isReplaced(file, next.files));
  return withChanges(next, {
    ...(current.length < next.files.length && { files: current }),
    ...((hasChanged('expression') || hasChanged('sampleList')) && { subset: undefined }),
  });
}

async function changeFiles(session: Session, change: (study: Study) => Study, contents = session.contents) {
  const [before, earlier] = [session.loaded, session.contents];
  const loading = session.edit((study) => withChanges(change(study), { example: undefined }), { contents });
  const { files } = session.study;
  await loading;
  if (session.study.files === files) await session.amend((study) => reconciled(session, study, before, earlier));
}

/** As one action, in place of the files in `replaced`. */
export async function addFiles(session: Session, added: NewFile[], replaced: DataFile[] = []): Promise<DataFile[]> {
  const study = { ...session.study, files: session.study.files.filter((file) => !replaced.includes(file)) };
  const { files, contents } = entriesOf(added, { study, contents: session.contents });
  await changeFiles(session, () => ({ ...study, files: [...study.files, ...files] }), contents);
  return files;
}

/** Overrides guesses about a file. */
export const changeFile = (session: Session, file: DataFile, changes: Pick<DataFile, 'role' | 'options'>) =>
  changeFiles(session, (study) => mapFiles(study, (each) => (each === file ? withChanges(file, changes) : each)));

export const removeFile = (session: Session, file: DataFile) =>
  changeFiles(session, (study) => ({ ...study, files: study.files.filter((each) => each !== file) }));

/** The cohort that frozen models are tested on, in place of any earlier one. No files remove it. */
export function setSecondCohort(session: Session, added: NewFile[]): Promise<void> {
  const study = withChanges(session.study, { secondCohort: undefined });
  const { files, contents } = entriesOf(added, { study, contents: session.contents });
  return session.edit(() => (files.length > 0 ? { ...study, secondCohort: { files } } : study), { contents });
}
