// An analysis on the command line is a study of that one analysis.
import { methods } from '../analyses/definitions.ts';
import { withDefaults } from '../engine/defaults.ts';
import type { CommandName } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import { companions, type DataFile, isRole } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
import { withChanges } from '../engine/records.ts';
import { isRecord } from '../engine/values.ts';
import { analysisFor } from '../study/analyses.ts';
import { parseJson } from '../study/saved-file.ts';
import type { Options, Study } from '../study/study.ts';
import type { CliCommand } from './commands.ts';
import { namedFiles, textOf } from './data-files.ts';
import { type Arguments, conditionOf } from './flags.ts';
import { groupsIn } from './group-files.ts';

function filesFor({ name, operands }: CliCommand, analysis: CommandName, args: Arguments): DataFile[] {
  const given = args.given('inputs');
  for (const [role, labels] of Object.entries(companions)) {
    if (given[labels] && !given[role])
      throw new ExprismError(`--${labels} labels the samples of --${role} FILE: give that too.`);
  }
  const sources = methods[analysis]?.sources?.filter((source) => given[source]) ?? [];
  if (sources.length > 1)
    throw new ExprismError(`Give only one of ${sources.map((role) => `--${kebab(role)}`).join(' and ')}.`);
  if (args.files.length === 0 && (operands === 'FILE' || (operands === 'CLINICAL' && !given.clinical))) {
    throw new ExprismError(`${name} needs a file: exprism ${name} ${operands} [flags]. See exprism ${name} --help.`);
  }
  // Beside --clinical, the operand is the matrix whose samples the clinical rows are joined to.
  return namedFiles(args, args.files, operands === 'CLINICAL' && !given.clinical ? 'clinical' : 'expression');
}

async function variablesIn(path: string): Promise<unknown[]> {
  const result = parseJson(await textOf(path), `file of variables (${path})`);
  if (isRecord(result) && Array.isArray(result.variables)) return result.variables;
  throw new ExprismError(`${path} holds no variables: give what decompose, findings or validate-risk printed.`);
}

/** The inputs that flags give, other than files with a role. */
async function inputsFor(analysis: CommandName, args: Arguments): Promise<Options> {
  const given = args.given('inputs');
  const inputs: Options = {};
  for (const { name, type } of catalogue[analysis].inputs) {
    const value = given[name];
    if (value === undefined || isRole(name)) continue;
    if (['groups', 'biclusters', 'contexts'].includes(name)) inputs[name] = (await groupsIn(String(value))).groups;
    else if (name === 'groupings') inputs[name] = await Promise.all((value as string[]).map(groupsIn));
    else if (name === 'variables') inputs[name] = (await Promise.all((value as string[]).map(variablesIn))).flat();
    else if (typeof value !== 'string') inputs[name] = value;
    else inputs[name] = type === 'string' ? await textOf(value) : parseJson(await textOf(value), `file (${value})`);
  }
  return inputs;
}

export async function analysisStudy(command: CliCommand, analysis: CommandName, args: Arguments): Promise<Study> {
  const files = filesFor(command, analysis, args);
  const [given, options, preparation] = [args.given('inputs'), args.given('options'), args.given('prepare')];
  if (given.groups && (given.by ?? options.by)) throw new ExprismError('Give --groups or --by, not both.');

  const inputs = await inputsFor(analysis, args);
  const isPrepared = Object.keys(preparation).length > 0;
  const showsFileAsRead = analysis === 'inspect' && !isPrepared && !given.prepared;
  const study: Study = {
    files,
    ...(isPrepared && { preparation }),
    asIs: Boolean(args.given('common').asIs) || showsFileAsRead,
    analyses: [],
  };
  const requested = withChanges(analysisFor(study, { command: analysis }, methods), {
    options,
    groups: given.by ? { by: String(given.by) } : undefined,
    inputs: Object.keys(inputs).length > 0 ? inputs : undefined,
  });
  return { ...study, analyses: [requested] };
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
