// Opens recipes and workspaces of format version 1, which held steps with every input spelt out.
import * as v from 'valibot';
import { builtIns } from '../engine/builtins.ts';
import { withDefaults, withoutDefaults } from '../engine/defaults.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { companions, inputFor, isBuiltIn, isRole } from '../engine/load.ts';
import { type CommandStep, isReference, stepsReferredTo } from '../engine/pipeline.ts';
import { areEqual, omitted, picked, withChanges } from '../engine/records.ts';
import { followedOptionsOf, groupsId, ownGroups } from './analyses.ts';
import type { Methods, ViewState } from './definition.ts';
import { outcomeOptionsOf } from './outcome.ts';
import { roleOfSource } from './plan.ts';
import { checked } from './saved-file.ts';
import {
  type Analysis,
  commandSchema,
  dataFileSchema,
  type GroupSource,
  groupSchema,
  idSchema,
  type Options,
  optionsSchema,
  readSchema,
  type Study,
} from './study.ts';
import { withDefaultsOfVersion1 } from './version-1-defaults.ts';

const commandStepSchema = v.strictObject({
  id: idSchema,
  command: commandSchema,
  inputs: v.optional(optionsSchema),
  options: v.optional(optionsSchema),
});

const stepsSchema = v.pipe(
  v.array(v.lazy((step) => (v.is(v.object({ command: v.string() }), step) ? commandStepSchema : readSchema))),
  v.check((steps) => new Set(steps.map(({ id }) => id)).size === steps.length, 'each needs an id of its own'),
);

const loadingEntries = { preparation: v.optional(optionsSchema), asIs: v.optional(v.boolean()) };

const recipeSchema = v.strictObject({
  format: v.literal('exprism-recipe'),
  version: v.literal(1),
  title: v.optional(v.string()),
  exprism: v.optional(v.string()),
  seed: v.optional(v.number()),
  files: v.optional(v.array(dataFileSchema), () => []),
  ...loadingEntries,
  steps: v.optional(stepsSchema, () => []),
});

const workspaceSchema = v.object({
  stored: v.array(v.string()),
  files: v.array(dataFileSchema),
  loading: v.object(loadingEntries),
  seed: v.optional(v.number()),
  steps: stepsSchema,
  groups: v.array(groupSchema),
  selection: v.object({ samples: v.array(v.string()), label: v.string() }),
  colours: v.record(v.string(), v.string()),
  views: optionsSchema,
});

type Steps = v.InferOutput<typeof stepsSchema>;

interface Saved {
  study: Study;
  steps: Steps;
  methods: Methods;
}

const optionalFiles = ['centres', 'manifest', ...Object.values(companions)];

const pathOf = (value: unknown) => (isReference(value) ? value.from.split('.') : []);

/** What a step's `groups` or `by` stood for, where a study can say that. */
function groupSourceOf(
  { command, inputs = {}, options = {} }: CommandStep,
  { study, steps, methods }: Saved,
): GroupSource | undefined {
  const { groups } = inputs;
  const given = Array.isArray(groups) ? groups : [];
  // A follow-up has its `by` among the options of its form.
  if (typeof options.by === 'string' && groups === undefined && !methods[command]?.follows) return { by: options.by };
  const [id, field, ...deeper] = pathOf(groups);
  const finder = steps.find((step) => step.id === id);
  if (finder && 'command' in finder && deeper.length === 0) {
    if (finder.command === 'levels' && areEqual(finder.inputs?.clinical, inputFor('clinical')))
      return { by: String(finder.options?.by) };
    if (methods[finder.command]?.groups?.field === field) return { analysis: finder.id };
  }
  const kept = study.kept?.[0]?.groups ?? [];
  const only = kept.filter(({ name }) => given.some((group) => group.name === name)).map(({ name }) => name);
  if (only.length === 0 || only.length < given.length) return undefined;
  return { kept: ownGroups, ...(only.length < kept.length && { only }) };
}

/** Which of its command's sources a step took, and the inputs that said so. */
function sourceOf({ command, inputs = {} }: CommandStep, { steps, methods }: Saved): [string, string[]] | undefined {
  const sources = methods[command]?.sources;
  if (!sources) return undefined;
  for (const source of sources) {
    const role = roleOfSource(source);
    const read = steps.find(({ id }) => id === pathOf(inputs[role])[0]);
    const isTaken = isBuiltIn(source)
      ? read && 'shipped' in read && read.shipped === builtIns[source].shipped && areEqual(read.options ?? {}, {})
      : areEqual(inputs[role], inputFor(role));
    if (isTaken) return [source, [role]];
  }
  return ['none', []];
}

function analysisOf(step: CommandStep, saved: Saved): Analysis {
  const { id, command, inputs = {}, options = {} } = step;
  const { methods, study } = saved;
  const takesGroups = catalogue[command].inputs.some(({ name }) => name === 'groups');
  const groups = takesGroups ? groupSourceOf(step, saved) : undefined;
  const [source, ofSource = []] = sourceOf(step, saved) ?? [];
  const isImplied = ([name, value]: [string, unknown]) => {
    const role = name === 'cohort' ? 'expression' : name;
    const isSource = methods[command]?.sources?.some((each) => roleOfSource(each) === role);
    if (name === 'groups' || name === 'universe')
      return groups && (name === 'groups' || pathOf(value)[1] === 'genesUsed');
    return ofSource.includes(name) || (isRole(role) && !isSource && areEqual(value, inputFor(role)));
  };
  // The plan hands a command every file that it can take, which a step could go without.
  const unused = catalogue[command].inputs
    .map(({ name }) => name)
    .filter(
      (name) => !(name in inputs) && optionalFiles.includes(name) && study.files.some(({ role }) => role === name),
    );
  const explicit = [
    ...Object.entries(inputs).filter((entry) => !isImplied(entry)),
    ...unused.map((role) => [role, null]),
  ];
  return withChanges<Analysis>(
    { id, command },
    {
      options: groups && 'by' in groups ? omitted(options, ['by']) : options,
      groups,
      source,
      inputs: explicit.length > 0 ? Object.fromEntries(explicit) : undefined,
    },
  );
}

/** Of the named options, only those in which it differs from what it now inherits. Null stands for the default. */
function differingFrom(inherited: Options, names: string[], { command, options = {} }: Analysis): Options {
  const [own, theirs] = [withDefaults(command, options), withDefaults(command, picked(inherited, names))];
  const differing = names.filter((name) => !areEqual(own[name], theirs[name]));
  return { ...omitted(options, names), ...picked(own, differing) };
}

/** A step that worked from the same source as its method becomes a follow-up of that. */
function asFollowUp(analysis: Analysis, all: Analysis[], methods: Methods): Analysis {
  const parent = all.find(({ command }) => command === methods[analysis.command]?.follows?.command);
  if (!parent || parent.source !== analysis.source || parent.inputs || analysis.inputs || analysis.groups)
    return analysis;
  const followUp = withChanges(analysis, { follows: parent.id, source: undefined });
  return { ...followUp, options: differingFrom(parent.options ?? {}, followedOptionsOf(followUp, methods), analysis) };
}

function withSteps(saved: Saved): Study {
  const { steps, methods, study } = saved;
  const lifted = steps.flatMap((step) => ('command' in step ? [analysisOf(step, saved)] : []));
  const first = lifted.find(({ command }) => outcomeOptionsOf(command).length > 0);
  const outcome =
    study.outcome ?? (first && withoutDefaults(first.command, picked(first.options, outcomeOptionsOf(first.command))));
  const analyses = lifted
    .map((analysis) => asFollowUp(analysis, lifted, methods))
    .map((analysis) => ({
      ...analysis,
      options: differingFrom(outcome ?? {}, outcomeOptionsOf(analysis.command), analysis),
    }));
  const referredTo = stepsReferredTo(analyses);
  const reads = steps.flatMap((step) =>
    'file' in step || ('shipped' in step && referredTo.includes(step.id)) ? [step] : [],
  );
  return withDefaultsOfVersion1(withChanges(study, { outcome, analyses, reads: reads.length > 0 ? reads : undefined }));
}

export function studyOfRecipe(value: unknown, methods: Methods): Study {
  const { format, version, exprism, steps, ...rest } = checked(recipeSchema, value, 'recipe');
  return withSteps({ study: { ...rest, analyses: [] }, steps, methods });
}

/** Its views held some choices that belong to the study. */
export function workspaceOfVersion1(value: unknown, methods: Methods) {
  const { files, loading, seed, steps, groups, views, ...rest } = checked(workspaceSchema, value, 'workspace');
  const outcome = v.is(optionsSchema, views.outcome) ? views.outcome : undefined;
  const kept = groups.length > 0 ? [{ label: ownGroups, groups }] : undefined;
  const study = withSteps({ study: { files, ...loading, seed, outcome, kept, analyses: [] }, steps, methods });

  const { model, unreported, heatmapGroups, heatmapGroup } = views;
  const heatmapSplit = { analysis: String(heatmapGroups ?? views.groups), only: [String(heatmapGroup)] };
  const withViews = (analysis: Analysis) =>
    withChanges(analysis, {
      unreported: (Array.isArray(unreported) && unreported.includes(analysis.id)) || undefined,
      // The step gave its one group by position, and the view by name.
      ...(analysis.id === 'heatmap' &&
        stepsReferredTo(analysis.inputs).includes(heatmapSplit.analysis) &&
        heatmapGroup !== undefined && { groups: heatmapSplit, inputs: undefined }),
      ...(analysis.command === 'apply' && v.is(v.object({ name: v.string() }), model) && { label: model.name }),
    });
  const chosen = study.analyses.find(({ id, groups }) => groups && id.endsWith(`-${views.groups}`))?.groups;
  const view: ViewState = Object.fromEntries(
    Object.entries({ ...views, ...(chosen && { groups: groupsId(chosen) }) })
      .filter(([, each]) => typeof each !== 'object')
      .map(([key, each]) => [key, String(each)]),
  );
  return { ...rest, study: { ...study, analyses: study.analyses.map(withViews) }, view, results: [] };
}
