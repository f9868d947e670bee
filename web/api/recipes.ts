// Recipes, for programs.
import { methods } from '../analyses/definitions.ts';
import type { CommandName, Control } from '../engine/engine.ts';
import type { DataFile, LoadSettings } from '../engine/load.ts';
import type { Pipeline, Step } from '../engine/pipeline.ts';
import { checkRecipe } from '../study/recipe.ts';
import { planFor, runPlan } from '../study/run.ts';
import { parseJson } from '../study/saved-file.ts';

/** The manual lists every field. Written out here, since the package's types may not depend on the schema library. */
export interface Recipe extends Omit<LoadSettings, 'samples'> {
  format: 'exprism-recipe';
  version: 1 | 2;
  title?: string;
  seed?: number;
  files: DataFile[];
  analyses?: { id: string; command: CommandName; options?: Record<string, unknown>; [field: string]: unknown }[];
  /** Version 1 has these in place of `analyses`. */
  steps?: Step[];
  [field: string]: unknown;
}

/** Of any released format version, as the newest. */
export const parseRecipe = (text: string): Recipe => checkRecipe(parseJson(text, 'recipe'), methods);

/** The result of each analysis, by its id. The pipeline finds the files by the names that the recipe gives. */
export async function runRecipe(
  pipeline: Pipeline,
  recipe: Recipe,
  control?: Control,
): Promise<Record<string, object>> {
  return runPlan(pipeline, await planFor(pipeline, checkRecipe(recipe, methods), methods, control), control);
}
