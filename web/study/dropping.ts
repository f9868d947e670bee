// What happens to whatever the user drops or picks: data files, a recipe or a model.
import { ExprismError } from '../engine/errors.ts';
import { type AskAboutFile, arrivalsOf, placed } from './arrivals.ts';
import { withAnalysis } from './edits.ts';
import { openExample } from './examples.ts';
import { addFiles, setSecondCohort } from './file-actions.ts';
import type { Recipe } from './recipe.ts';
import type { Session } from './session.ts';

/** Recipes that came before their data files. */
const waiting = new WeakMap<Session, Recipe>();

async function recipeIn(text: string, { methods }: Session): Promise<Recipe> {
  const [{ checkRecipe }, { parseJson }] = await Promise.all([import('./recipe.ts'), import('./saved-file.ts')]);
  return checkRecipe(parseJson(text, 'recipe'), methods);
}

export async function openModel(session: Session, file: File): Promise<void> {
  const model = await file.text();
  const [command, place] = /"format"\s*:\s*"exprism-risk-model"/.test(model)
    ? (['validateRisk', { page: 'survival', survivalPart: 'risk' }] as const)
    : (['apply', { page: 'models', modelPart: 'apply' }] as const);
  const changes = { inputs: { model }, label: file.name };
  await session.edit((study) => withAnalysis(study, { command }, session.methods, changes), {
    view: { ...session.view, ...place },
  });
}

async function openDataFiles(session: Session, files: File[], ask: AskAboutFile): Promise<void> {
  const { data, view } = session;
  const arrivals = await arrivalsOf(session, files);
  if (view.page === 'models' && view.modelPart !== 'apply')
    return setSecondCohort(
      session,
      arrivals.map(({ file }) => ({ file })),
    );
  const { accepted, replaced, refusals } = await placed(session, arrivals, ask);
  const added = accepted.length > 0 ? await addFiles(session, accepted, replaced) : [];
  // A file that only serves the open view, such as gene sets, leaves that view open.
  const needsALook = added.some(
    (file) => data.failureOf(file) || ['expression', 'clinical'].includes(data.roleOf(file) ?? ''),
  );
  if (needsALook) session.choose('page', 'data');
  if (refusals.length > 0) throw new ExprismError(refusals.join(' '));
}

export async function openFiles(session: Session, files: File[], ask: AskAboutFile): Promise<void> {
  const json = files.find(({ name }) => /\.json$/i.test(name));
  const text = await json?.text();
  const isModel = /"format"\s*:\s*"exprism-(risk-)?model"/.test(text ?? '');
  const recipe = text !== undefined && !isModel ? await recipeIn(text, session) : waiting.get(session);

  const dataFiles = files.filter((file) => file !== json);
  if (recipe?.example && session.study.files.length === 0) await openExample(session, recipe.example);
  if (dataFiles.length > 0) await openDataFiles(session, dataFiles, recipe ? async () => ({ action: 'add' }) : ask);
  if (json && isModel) await openModel(session, json);
  if (recipe) {
    waiting.set(session, recipe);
    await (await import('./applying.ts')).applyRecipe(session, recipe);
    waiting.delete(session);
  }
}
