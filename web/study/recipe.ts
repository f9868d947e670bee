// A recipe is a study without patient data: its files by name and checksum, and every choice.
import * as v from 'valibot';
import type { Methods } from './definition.ts';
import { checked, newestVersion, versionOf } from './saved-file.ts';
import { recipeEntries, type Study } from './study.ts';
import { studyOfRecipe } from './version-1.ts';

export const recipeHeader = { format: 'exprism-recipe', version: newestVersion } as const;

const recipeSchema = v.strictObject({
  format: v.literal(recipeHeader.format),
  version: v.literal(recipeHeader.version),
  /** The release that wrote it. */
  exprism: v.optional(v.string()),
  ...recipeEntries,
});

export type Recipe = v.InferOutput<typeof recipeSchema>;

/** Of any released version, as the newest. */
export function checkRecipe(value: unknown, methods: Methods): Recipe {
  if (versionOf(value, 'recipe') === 1) return { ...recipeHeader, ...studyOfRecipe(value, methods) };
  return checked(recipeSchema, value, 'recipe');
}

export const studyOf = ({ format, version, exprism, ...study }: Recipe): Study => study;
