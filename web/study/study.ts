// The study: all that the user has chosen, as one document. Only a user's action changes it.
import * as v from 'valibot';
import { builtIns } from '../engine/builtins.ts';
import type { CommandName } from '../engine/engine.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import type { FileRole } from '../engine/generated/commands.ts';
import { type DataFile, isLoadStep, roles } from '../engine/load.ts';
import { isRecord } from '../engine/values.ts';

const names = v.array(v.string());

/** The engine checks each option against its declaration when the command runs. */
export const optionsSchema = v.custom<Record<string, unknown>>(isRecord, 'must be an object');

const oneOf = <Name extends string>(known: string[], what: string) =>
  v.picklist(known as Name[], ({ received }) => `is the unknown ${what} ${received}`);

export const commandSchema = oneOf<CommandName>(Object.keys(catalogue), 'command');

export const idSchema = v.pipe(
  v.string(),
  v.check(
    (id) => /^[\p{L}\p{N}_-]+$/u.test(id) && !isLoadStep(id),
    "needs an id of its own, made of letters, digits and hyphens, and not the name of a file's role",
  ),
);

export const fileEntries = {
  file: v.optional(v.string()),
  sha256: v.optional(v.string()),
  shipped: v.optional(
    oneOf(
      Object.values(builtIns).map(({ shipped }) => shipped),
      'built-in file',
    ),
  ),
  options: v.optional(optionsSchema),
};

export const dataFileSchema = v.pipe(
  v.strictObject({ ...fileEntries, role: v.optional(oneOf<FileRole>(Object.keys(roles), 'role')) }),
  v.check(({ file, shipped }) => Boolean(file) !== Boolean(shipped), 'needs either "file" or "shipped"'),
  v.transform((file) => file as DataFile),
);

/** A file without a role, which an analysis's `inputs` can refer to by its id. */
export const readSchema = v.pipe(
  v.strictObject({ ...fileEntries, id: idSchema }),
  v.check(({ file, shipped }) => Boolean(file) !== Boolean(shipped), 'needs either "file" or "shipped"'),
  v.transform((read) => read as DataFile & { id: string }),
);

/** By name, never by position. Left out, it means all of them. */
const only = v.optional(names);

const groupSourceSchema = v.union(
  [
    v.strictObject({ analysis: v.string(), only }),
    v.strictObject({ by: v.string(), only }),
    v.strictObject({ kept: v.string(), only }),
  ],
  'needs one of "analysis", "by" and "kept"',
);

const analysisSchema = v.strictObject({
  id: idSchema,
  command: commandSchema,
  options: v.optional(optionsSchema),
  groups: v.optional(groupSourceSchema),
  /** The analyses whose variables its options may name. */
  variables: v.optional(names),
  /** Where it has a choice: a role such as `geneSets`, the name of built-in data, or `none`. */
  source: v.optional(v.string()),
  /** The analysis that it goes on from, whose source and options it takes. */
  follows: v.optional(v.string()),
  onSecondCohort: v.optional(v.boolean()),
  /** Inputs spelt out, in place of those that the plan would give. */
  inputs: v.optional(optionsSchema),
  /** Tells it apart from others of its command. */
  label: v.optional(v.string()),
  unreported: v.optional(v.boolean()),
});

export const groupSchema = v.object({
  name: v.string(),
  samples: names,
  genes: v.optional(names, () => []),
  down: v.optional(names, () => []),
  population: v.optional(names, () => []),
  universe: v.optional(names, () => []),
});

const loadingEntries = {
  files: v.optional(v.array(dataFileSchema), () => []),
  preparation: v.optional(optionsSchema),
};

/** The part of a study that names no patient. */
export const recipeEntries = {
  title: v.optional(v.string()),
  /** For every analysis that has no seed of its own. */
  seed: v.optional(v.number()),
  /** The built-in example that its files are. */
  example: v.optional(v.string()),
  ...loadingEntries,
  asIs: v.optional(v.boolean()),
  /** The options that say what the outcome is, for every analysis of survival. */
  outcome: v.optional(optionsSchema),
  secondCohort: v.optional(v.strictObject(loadingEntries)),
  reads: v.optional(v.array(readSchema)),
  analyses: v.pipe(
    v.optional(v.array(analysisSchema), () => []),
    v.check((all) => new Set(all.map(({ id }) => id)).size === all.length, 'each needs an id of its own'),
  ),
  /** Set on opening an older file: the commands whose numbers may not be those that it gave. */
  changedSinceSaved: v.optional(v.array(commandSchema)),
  /** The user's names for findings, by the names that they were given. */
  names: v.optional(v.record(v.string(), v.string())),
};

export const studySchema = v.strictObject({
  ...recipeEntries,
  /** "Analyse only these", out of so many samples. */
  subset: v.optional(v.strictObject({ label: v.string(), samples: names, of: v.number() })),
  kept: v.optional(v.array(v.strictObject({ label: v.string(), groups: v.array(groupSchema) }))),
});

export type Study = v.InferOutput<typeof studySchema>;
export type Analysis = v.InferOutput<typeof analysisSchema>;
export type GroupSource = v.InferOutput<typeof groupSourceSchema>;
export type Options = Record<string, unknown>;
