// What happens to whatever the reader drops or picks: data files, a recipe, a workspace or an example.
import { builtIns } from '../engine/builtins.ts';
import { ExprismError } from '../engine/errors.ts';
import { exampleFiles } from '../engine/examples.ts';
import { parseRecipe } from '../engine/recipe.ts';
import type { NewFile } from './data.ts';
import type { Session } from './session.ts';

const examples: Record<string, (session: Session) => Promise<NewFile[]>> = {
  simulated: (session) => exampleFiles(session.engine),
  golub: async () => [builtIns.golub, builtIns['golub-clinical']].map(({ shipped, role }) => ({ shipped, role })),
};

export async function openExample(session: Session, name: string): Promise<void> {
  const files = Object.hasOwn(examples, name) && (await examples[name]?.(session));
  if (!files) throw new ExprismError(`There is no example "${name}". There are: ${Object.keys(examples).join(', ')}.`);
  await session.data.add(files);
  session.data.example = name;
  // As for a reader with no second file; the simulated perturbations stay on offer.
  session.settings.componentSource ??= 'progeny';
  session.markSaved();
}

/** Recipes that came before their data files. */
const waiting = new WeakMap<Session, File>();

/** Returns the session to go on with: a new one if a workspace was among the files. */
export async function openFiles(session: Session, files: File[]): Promise<Session> {
  const workspace = files.find(({ name }) => /\.exprism$/i.test(name));
  if (workspace) {
    if (files.length > 1) throw new ExprismError('A workspace holds its own files: open it alone.');
    return (await import('./workspace.ts')).openWorkspace(workspace);
  }
  const json = files.find(({ name }) => /\.json$/i.test(name));
  const text = (await json?.text()) ?? '';
  const isModel = /"format"\s*:\s*"exprism-model"/.test(text);
  const recipeFile = (isModel ? undefined : json) ?? waiting.get(session);
  const recipe = recipeFile && parseRecipe(await recipeFile.text());

  const { data } = session;
  const dataFiles = files.filter((file) => file !== json).map((file) => ({ file }));
  if (dataFiles.length > 0) {
    const added = await data.add(dataFiles);
    // A file that only serves the open view, such as gene sets, leaves that view open.
    const needsALook = added.some(
      (file) => data.failureOf(file) || ['expression', 'clinical'].includes(data.roleOf(file) ?? ''),
    );
    if (needsALook) session.remember('page', 'data');
  }
  if (isModel) {
    Object.assign(session.settings, { model: { name: json?.name, text }, modelPart: 'apply' });
    session.remember('page', 'models');
  }
  if (recipe) {
    waiting.set(session, recipeFile);
    await (await import('./recipes.ts')).applyRecipe(session, recipe);
    waiting.delete(session);
  }
  return session;
}
