// A workspace is a zip file: the user's files as they came, the study, and its results.
import * as v from 'valibot';
import { messageOf } from '../engine/errors.ts';
import { nameOf } from '../engine/load.ts';
import { handlesIn } from '../engine/values.ts';
import type { Methods } from './definition.ts';
import { filesIn, mapFiles } from './loading.ts';
import { checked, damaged, newestVersion, parseJson, versionOf } from './saved-file.ts';
import type { Session } from './session.ts';
import { spelledOutStudy } from './sharing.ts';
import { resultFrom, storedResult } from './stored-results.ts';
import { type Study, studySchema } from './study.ts';
import { workspaceOfVersion1 } from './version-1.ts';
import { noteOnChanges } from './version-1-defaults.ts';
import { filesInZip, newZip } from './zip.ts';

const names = v.array(v.string());
const texts = v.record(v.string(), v.string());

const workspaceSchema = v.object({
  /** The name of each file; the one at position n is the zip's entry files/n. */
  stored: names,
  study: studySchema,
  /** The id of each analysis that had finished; the result at position n is the entry results/n. */
  results: names,
  view: texts,
  selection: v.object({ samples: names, label: v.string() }),
  colours: texts,
});

type Workspace = v.InferOutput<typeof workspaceSchema>;

/** With every choice written out, and with the files and analyses that could not be used too. */
function studyToSave({ study, plan, data }: Session): Study {
  const spelt = spelledOutStudy(plan);
  const waiting = study.analyses.filter(({ id }) => plan.waiting.has(id));
  const isUnreported = (id: string) => study.analyses.find((each) => each.id === id)?.unreported;
  return {
    ...mapFiles(study, (file) => ({ ...file, role: data.roleOf(file) })),
    seed: spelt.seed,
    preparation: spelt.preparation,
    analyses: [...spelt.analyses.map((each) => ({ ...each, unreported: isUnreported(each.id) })), ...waiting],
  };
}

export async function workspaceOf(session: Session): Promise<File> {
  await session.whenLoaded();
  const { study, contents, selection, pipeline, plan } = session;
  const stored = [...new Set(filesIn(study).map(nameOf))].filter((name) => contents.has(name));
  // A result that holds a handle is a view of the cohort, which opening makes again.
  const results = plan.analyses
    .map(({ id }) => ({ id, result: pipeline.peek<object>(id) }))
    .filter(({ result }) => result && handlesIn(result).length === 0);
  const workspace: Workspace = {
    stored,
    study: studyToSave(session),
    results: results.map(({ id }) => id),
    view: session.view,
    selection: { samples: [...selection.samples], label: selection.label },
    colours: Object.fromEntries(session.colours),
  };
  const header = { format: 'exprism-workspace', version: newestVersion, exprism: EXPRISM_VERSION };
  const zip = newZip();
  await zip.add('workspace.json', JSON.stringify({ ...header, ...workspace }, null, 1));
  for (const [index, name] of stored.entries()) await zip.add(`files/${index}`, contents.get(name) as File);
  for (const [index, { result = {} }] of results.entries()) {
    const { json, cells } = storedResult(result);
    await zip.add(`results/${index}.json`, json);
    await zip.add(`results/${index}.bin`, cells);
  }
  return new File([await zip.close()], `${session.name.replace(/\..*/, '') || 'cohort'}.exprism`);
}

async function zipEntries(file: File): Promise<(name: string) => Promise<Blob>> {
  const broken = (error: unknown) =>
    Promise.reject(damaged('workspace', `it is not a whole zip file (${messageOf(error)})`));
  const entries = await filesInZip(file).catch(broken);
  return async (name) => {
    const read = entries.get(name);
    if (!read) throw damaged('workspace', `${name} is not in it`);
    return read().catch(broken);
  };
}

/** Checks all of a workspace, and returns the means to open it in a new session. A damaged one thus costs nothing. */
export async function readWorkspace(file: File, methods: Methods): Promise<(session: Session) => Promise<void>> {
  const entry = await zipEntries(file);
  const json = async (name: string) => parseJson(await (await entry(name)).text(), 'workspace');
  const parsed = await json('workspace.json');
  const workspace: Workspace =
    versionOf(parsed, 'workspace') === 1
      ? workspaceOfVersion1(parsed, methods)
      : checked(workspaceSchema, parsed, 'workspace');

  const contents = new Map<string, File>();
  for (const [index, name] of workspace.stored.entries())
    contents.set(name, new File([await entry(`files/${index}`)], name));
  const absent = filesIn(workspace.study).find((each) => 'file' in each && !contents.has(each.file));
  if (absent) throw damaged('workspace', `${nameOf(absent)} is not in it`);
  const results = new Map<string, object>();
  for (const [index, id] of workspace.results.entries()) {
    const cells = await (await entry(`results/${index}.bin`)).arrayBuffer();
    results.set(id, resultFrom(await json(`results/${index}.json`), cells));
  }

  return async (session) => {
    const { changedSinceSaved, ...study } = workspace.study;
    for (const [name, colour] of Object.entries(workspace.colours)) session.colours.set(name, colour);
    session.notice = noteOnChanges(workspace.study)[0];
    session.select(workspace.selection.samples, workspace.selection.label);
    await session.begin({ study, contents, view: workspace.view }, results);
  };
}
