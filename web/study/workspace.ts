// A workspace is a zip file: the reader's files as they came, and workspace.json with all that was done to them.
import {
  BlobReader,
  BlobWriter,
  configure,
  TextReader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../engine/errors.ts';
import type { Group } from '../engine/generated/commands.ts';
import type { DataFile, LoadSettings } from '../engine/load.ts';
import type { Step } from '../engine/pipeline.ts';
import { damaged, parseJson, requireFormat, spelledOut } from '../engine/recipe.ts';
import { Palette } from '../plot/colours.ts';
import { download } from '../ui/files.ts';
import { abridged, sharedSteps } from './recipes.ts';
import { type Override, Session } from './session.ts';

configure({ useWebWorkers: false });

interface Workspace {
  format: 'exprism-workspace';
  version: 1;
  exprism: string;
  /** The name of each stored file; the one at position n is the zip's entry files/n. */
  stored: string[];
  files: DataFile[];
  loading: LoadSettings;
  seed: number | undefined;
  steps: Step[];
  overrides: Record<string, Override>;
  groups: Group[];
  selection: { samples: string[]; label: string };
  colours: Record<string, string>;
  views: Record<string, unknown>;
}

export async function downloadWorkspace(session: Session): Promise<void> {
  const { data, selection } = session;
  const stored = [...session.files];
  const workspace: Workspace = {
    format: 'exprism-workspace',
    version: 1,
    exprism: EXPRISM_VERSION,
    stored: stored.map(([name]) => name),
    files: data.files.map((file) => ({ ...file, role: data.roleOf(file) })),
    loading: data.settings,
    seed: session.pipeline.seed,
    steps: sharedSteps(session).map(spelledOut),
    overrides: session.overrides,
    groups: session.keptGroups,
    selection: { samples: [...selection.samples], label: selection.label },
    colours: session.palette.toJSON(),
    views: session.settings,
  };
  // Stored, not deflated: saving a large cohort then takes as long as copying it.
  const zip = new ZipWriter(new BlobWriter(), { level: 0 });
  await zip.add('workspace.json', new TextReader(JSON.stringify(workspace, null, 1)));
  for (const [index, [, file]] of stored.entries()) await zip.add(`files/${index}`, new BlobReader(file));
  download(`${data.name.replace(/\..*/, '') || 'cohort'}.exprism`, await zip.close());
  session.markSaved();
}

async function entriesOf(file: File): Promise<(name: string) => Promise<Blob>> {
  const broken = (error: unknown) =>
    Promise.reject(damaged('workspace', `it is not a whole zip file (${messageOf(error)})`));
  const entries = await new ZipReader(new BlobReader(file), { checkSignature: true }).getEntries().catch(broken);
  return async (name) => {
    const entry = entries.find(({ filename }) => filename === name);
    if (!entry || entry.directory) throw damaged('workspace', `${name} is not in it`);
    return entry.getData<Blob>(new BlobWriter()).catch(broken);
  };
}

/** Into a new session, so that a damaged file costs the open one nothing. */
export async function openWorkspace(file: File): Promise<Session> {
  const entry = await entriesOf(file);
  const parsed = parseJson(await (await entry('workspace.json')).text(), 'workspace');
  requireFormat(parsed, 'workspace', 1);
  const workspace = parsed as unknown as Workspace;

  const session = await Session.open();
  try {
    for (const [index, name] of workspace.stored.entries())
      session.files.set(name, new File([await entry(`files/${index}`)], name));
    session.pipeline.seed = workspace.seed;
    session.pipeline.set(...workspace.steps.map(abridged));
    await session.data.set(workspace.files, workspace.loading);
    session.overrides = workspace.overrides;
    session.keptGroups = workspace.groups;
    session.palette = new Palette(workspace.colours);
    session.settings = workspace.views;
    session.select(workspace.selection.samples, workspace.selection.label);
    session.markSaved();
    return session;
  } catch (error) {
    session.close();
    throw error instanceof TypeError ? damaged('workspace', 'workspace.json lacks some of its fields') : error;
  }
}
