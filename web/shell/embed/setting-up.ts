// From an element's attributes and children to the study that it shows.
import { ExprismError } from '../../engine/errors.ts';
import { catalogue } from '../../engine/generated/catalogue.ts';
import { withChanges } from '../../engine/records.ts';
import { groupsId } from '../../study/analyses.ts';
import type { ViewState } from '../../study/definition.ts';
import { withAnalysis } from '../../study/edits.ts';
import { filesOfExample, studyOfExample } from '../../study/examples.ts';
import { entriesOf, type NewFile } from '../../study/file-actions.ts';
import { filesIn } from '../../study/loading.ts';
import type { Session, State } from '../../study/session.ts';
import type { Study } from '../../study/study.ts';
import { fetched, jsonAttribute, jsonChild } from './sources.ts';

const nothing = { study: { files: [], analyses: [] }, contents: new Map() };

/** Its files are addresses, but for those of the example that it names. */
async function stateOfRecipe(session: Session, given: unknown): Promise<Omit<State, 'view'>> {
  const { checkRecipe, studyOf } = await import('../../study/recipe.ts');
  const study = studyOf(checkRecipe(given, session.methods));
  const ofExample = study.example ? await filesOfExample(session.engine, study.example) : [];
  const contents = new Map(entriesOf(ofExample, nothing).contents);
  for (const file of filesIn(study)) {
    if (!('file' in file) || contents.has(file.file)) continue;
    const source = await fetched(file.file.split('/').map(encodeURIComponent).join('/'), file.role);
    if ('file' in source) contents.set(file.file, source.file);
  }
  return { study, contents };
}

async function stateOfFiles(session: Session, host: HTMLElement, given: NewFile[]): Promise<Omit<State, 'view'>> {
  const example = host.getAttribute('example');
  const { files, contents } = entriesOf(
    [...(example ? await filesOfExample(session.engine, example) : []), ...given],
    nothing,
  );
  const start: Study = example && given.length === 0 ? studyOfExample(example, files) : { files, analyses: [] };
  const study = withChanges(start, {
    preparation: jsonAttribute(host, 'preparation'),
    asIs: host.hasAttribute('as-is') || undefined,
  });
  return { study, contents };
}

async function openWorkspace(session: Session, address: string, page: string): Promise<void> {
  const source = await fetched(address, undefined);
  if (!('file' in source)) throw new ExprismError(`${address} is not a workspace.`);
  const openIn = await (await import('../../study/workspace.ts')).readWorkspace(source.file, session.methods);
  await openIn(session);
  session.choose('page', page);
}

export async function setUp(session: Session, host: HTMLElement, page: string, files: NewFile[]): Promise<void> {
  const workspace = host.getAttribute('workspace');
  if (workspace && files.length === 0) return openWorkspace(session, workspace, page);
  const [recipe, options, groups] = [
    jsonChild(host, 'recipe'),
    jsonAttribute(host, 'options'),
    host.getAttribute('groups'),
  ];
  const state = await (recipe ? stateOfRecipe(session, recipe) : stateOfFiles(session, host, files));
  const view = { ...(jsonChild(host, 'view') as ViewState), ...(groups && { groups }), page };
  await session.begin({ ...state, view });

  const [main] = session.shown;
  if (!main || !session.isEmbedded) return;
  const takesGroups = catalogue[main.command].inputs.some(({ name }) => name === 'groups');
  // A column of many levels is not on offer, and one that does not exist is an error: neither may give other groups.
  const isOffered = session.groupSets.some(({ id, label }) => groups === id || groups === label);
  const source = groups && takesGroups && (isOffered ? session.chosenGroups?.source : { by: groups });
  const wanted = source && main.groups ? { ...main, groups: source } : main;
  const changes = {
    ...(options && { options: { ...session.analysisFor(wanted).options, ...options } }),
    ...(source && !(isOffered && main.groups) && { groups: source }),
  };
  if (Object.keys(changes).length > 0)
    await session.amend((study) => withAnalysis(study, wanted, session.methods, changes));
  if (source && !isOffered) session.choose('groups', groupsId(source));
}
