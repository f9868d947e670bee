// From a session to a recipe, and back.
import { checksumOf } from '../engine/checksum.ts';
import { withoutDefaults } from '../engine/defaults.ts';
import { ExprismError } from '../engine/errors.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { type DataFile, isLoadStep, nameOf, roles } from '../engine/load.ts';
import { dependenciesOf, type Step } from '../engine/pipeline.ts';
import { holdsData, type Recipe, spelledOut } from '../engine/recipe.ts';
import { listed } from '../plot/words.ts';
import type { Session } from './session.ts';

/** All but those that load the files, and those that only serve one view. */
export const sharedSteps = (session: Session) =>
  session.pipeline.steps.filter(({ id }) => !isLoadStep(id) && !id.startsWith('~'));

export const analysisSteps = (session: Session) =>
  sharedSteps(session).filter((step) => 'command' in step && catalogue[step.command].analysis);

export const abridged = (step: Step): Step =>
  'command' in step ? { ...step, options: withoutDefaults(step.command, step.options) } : step;

async function withChecksum<Source extends object>(session: Session, source: Source): Promise<Source> {
  const file = 'file' in source && session.files.get(String(source.file));
  return file ? { ...source, sha256: await checksumOf(file) } : source;
}

/** The recipe of some analyses, and the ids of those left out because they would put sample names into it. */
export async function recipeOf(session: Session, ids: string[]): Promise<{ recipe: Recipe; leftOut: string[] }> {
  const { data, pipeline } = session;
  const withPrerequisites = (id: string): Step[] => {
    const step = !isLoadStep(id) && pipeline.step(id);
    return step ? [...dependenciesOf(step).flatMap(withPrerequisites), step] : [];
  };
  const leftOut = ids.filter((id) =>
    withPrerequisites(id).some((step) => step.id.startsWith('~') || ('inputs' in step && holdsData(step.inputs))),
  );
  const steps = new Set(ids.filter((id) => !leftOut.includes(id)).flatMap(withPrerequisites));
  const files = data.files
    .filter((file) => !data.failureOf(file))
    .map((file) => ({ ...file, role: data.roleOf(file) }));
  const recipe: Recipe = {
    format: 'exprism-recipe',
    version: 1,
    exprism: EXPRISM_VERSION,
    seed: pipeline.seed ?? 1,
    files: await Promise.all(files.map((file) => withChecksum(session, file))),
    ...data.settings,
    steps: await Promise.all([...steps].map((step) => withChecksum(session, spelledOut(step)))),
  };
  return { recipe, leftOut };
}

/** Pairs each file that a recipe names with a loaded one: by name, else by role. */
function filesFor(session: Session, recipe: Recipe): DataFile[] {
  const { data } = session;
  const unused = new Set(data.files);
  const claim = (fits: (file: DataFile) => boolean) => {
    const file = [...unused].find(fits);
    if (file) unused.delete(file);
    return file;
  };
  const byName = recipe.files.map((wanted) => claim((file) => nameOf(file) === nameOf(wanted).split('/').pop()));
  const absent: string[] = [];
  const files = recipe.files.flatMap((wanted, index): DataFile[] => {
    const found =
      byName[index] ?? claim((file) => data.roleOf(file) === wanted.role) ?? ('shipped' in wanted ? wanted : undefined);
    if (!found)
      absent.push(wanted.role ? `${nameOf(wanted)} (${roles[wanted.role].label.toLowerCase()})` : nameOf(wanted));
    return found ? [{ ...found, role: wanted.role ?? found.role, options: wanted.options ?? found.options }] : [];
  });
  if (absent.length > 0)
    throw new ExprismError(
      `The recipe is waiting for ${listed(absent, 12)}. Add ${absent.length > 1 ? 'them' : 'it'}, and it will run.`,
    );
  return [...files, ...unused];
}

export async function applyRecipe(session: Session, recipe: Recipe): Promise<void> {
  const { data, pipeline } = session;
  await data.set(filesFor(session, recipe), { preparation: recipe.preparation, asIs: recipe.asIs });
  pipeline.seed = recipe.seed;
  session.overrides = {};
  for (const step of recipe.steps.map(abridged)) {
    pipeline.set(step);
    if ('command' in step) session.overrides[step.id] = { inputs: step.inputs ?? {}, options: step.options ?? {} };
  }
  const loaded = await Promise.all(data.files.map((file) => withChecksum(session, file)));
  const sums = new Set(loaded.map((file) => 'sha256' in file && file.sha256));
  const differing = recipe.files.filter((file) => 'sha256' in file && !sums.has(file.sha256)).map(nameOf);
  session.settings.notice = `${recipe.title ?? 'The recipe'} is applied.${differing.length > 0 ? ` It was made with another ${listed(differing)}, so the numbers will differ.` : ''}`;
  session.remember('page', 'overview');
}
