// Recipes, for programs.
import { methods } from '../analyses/definitions.ts';
import type { Control } from '../engine/engine.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import { checkRecipe, type GivenRecipe, type Recipe } from '../study/recipe.ts';
import { planFor, runPlan } from '../study/run.ts';
import { parseJson } from '../study/saved-file.ts';

export type { Recipe };

/** Of any released format version, as the newest. */
export const parseRecipe = (text: string): Recipe => checkRecipe(parseJson(text, 'recipe'), methods);

/** The result of each analysis, by its id. The pipeline finds the files by the names that the recipe gives. */
export async function runRecipe(
  pipeline: Pipeline,
  recipe: GivenRecipe,
  control?: Control,
): Promise<Record<string, object>> {
  return runPlan(pipeline, await planFor(pipeline, checkRecipe(recipe, methods), methods, control), control);
}
