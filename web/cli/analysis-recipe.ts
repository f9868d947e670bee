// An analysis on the command line is a recipe whose last step is that analysis.

import { withDefaults } from '../engine/defaults.ts';
import type { CommandName } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { type DataFile, inputFor, isLoadStep } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
import { from, type Step } from '../engine/pipeline.ts';
import { parseJson, type Recipe } from '../engine/recipe.ts';
import { type CliCommand, fallbackOf, isRole } from './commands.ts';
import { dataFile, filesOf, textOf } from './data-files.ts';
import { type Arguments, conditionOf } from './flags.ts';
import { groupsIn } from './group-files.ts';

function filesFor({ name, operands }: CliCommand, analysis: CommandName, args: Arguments): DataFile[] {
  const { clinical, classes, perturbations } = args.given('inputs');
  if (classes && !perturbations)
    throw new ExprismError('--classes labels the samples of --perturbations FILE: give that too.');
  if (args.files.length === 0 && (operands === 'FILE' || (operands === 'CLINICAL' && !clinical))) {
    throw new ExprismError(`${name} needs a file: exprism ${name} ${operands} [flags]. See exprism ${name} --help.`);
  }
  // Beside --clinical, the operand is the matrix whose samples the clinical rows are joined to.
  const files = filesOf(args, args.files, operands === 'CLINICAL' && !clinical ? 'clinical' : 'expression');
  const fallback = fallbackOf(analysis);
  if (!fallback || files.some(({ role }) => role && fallback.roles.includes(role))) return files;
  return [...files, dataFile(fallback.name, fallback.roles[0])];
}

const fieldsOfHandles: Record<string, string> = {
  "Handle<'Cohort'>": 'cohort',
  "Handle<'Table'>": 'table',
  "Handle<'GeneSets'>": 'geneSets',
};

export async function analysisRecipe(command: CliCommand, analysis: CommandName, args: Arguments): Promise<Recipe> {
  const files = filesFor(command, analysis, args);
  const [given, options, preparation] = [args.given('inputs'), { ...args.given('options') }, args.given('prepare')];
  if (given.groups && (given.by ?? options.by)) throw new ExprismError('Give --groups or --by, not both.');

  const earlier = typeof given.groups === 'string' ? await groupsIn(given.groups) : undefined;
  const steps: Step[] = [];
  const stepFor = (step: Step, field: string) => {
    steps.push(step);
    return from(step.id, field);
  };
  async function inputOf(name: string, type: string): Promise<unknown> {
    const value = given[name];
    if (name === 'cohort') return inputFor('expression');
    if (name === 'clinical') return files.length > 0 ? inputFor(name) : undefined;
    if (isRole(name)) return files.some(({ role }) => role === name) ? inputFor(name) : undefined;
    if (name === 'groups' && given.by) {
      return stepFor(
        { id: 'levels', command: 'levels', inputs: { clinical: inputFor('clinical') }, options: { by: given.by } },
        'groups',
      );
    }
    if (name === 'groups') return earlier?.groups;
    if (name === 'universe') return value ?? earlier?.groups.find(({ universe }) => universe.length > 0)?.universe;
    if (name === 'groupings') return value && Promise.all((value as string[]).map(groupsIn));
    if (typeof value !== 'string') return value;
    if (fieldsOfHandles[type]) return stepFor({ id: `${name}-file`, file: value }, fieldsOfHandles[type]);
    return type === 'string' ? textOf(value) : parseJson(await textOf(value), `file (${value})`);
  }
  const inputs: Record<string, unknown> = {};
  for (const { name, type } of catalogue[analysis].inputs) inputs[name] = await inputOf(name, type);

  const isPrepared = Object.keys(preparation).length > 0;
  const showsFileAsRead = analysis === 'inspect' && !isPrepared && !given.prepared;
  const asIs = Boolean(args.given('common').asIs);
  if (asIs && catalogue[analysis].options.some(({ name }) => name === 'normalise')) options.normalise ??= 'none';
  // `methylation` is also the step that loads the file of that role.
  const id = isLoadStep(command.name) ? `${command.name}-analysis` : command.name;
  steps.push({ id, command: analysis, inputs, options });
  return {
    format: 'exprism-recipe',
    version: 1,
    files,
    ...(isPrepared && { preparation }),
    asIs: asIs || showsFileAsRead,
    steps,
  };
}

/** Tells of flags that were given, but belong to another method or variant than the one in use. */
export function idleFlagNotes(analysis: CommandName, args: Arguments): string[] {
  return (
    [
      [analysis, 'options'],
      ['prepare', 'prepare'],
    ] as const
  ).flatMap(([command, section]) => {
    const given = args.given(section);
    const used: Record<string, unknown> = withDefaults(command, given);
    return catalogue[command].options
      .filter(
        ({ name, when }) =>
          name in given && when && used[when.option] && !when.values.includes(String(used[when.option])),
      )
      .map((option) => `--${kebab(option.name)} had no effect: it applies only with ${conditionOf(option)}.`);
  });
}
