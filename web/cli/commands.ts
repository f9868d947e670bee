// What each command of the command line takes. The parser, the help and the reference page all follow this.

import { methods } from '../analyses/definitions.ts';
import { builtIns, builtInsFor } from '../engine/builtins.ts';
import type { CommandName } from '../engine/engine.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import type { FileRole } from '../engine/generated/commands.ts';
import { isBuiltIn, isRole, optionsOfLoading, roles } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
import type { CommandSpec } from '../engine/specs.ts';
import { type Flag, type Section, spellingOf } from './flags.ts';

export interface CliCommand {
  name: string;
  summary: string;
  /** What stands between the name and the flags. */
  operands: string;
  /** The engine's command, for an analysis. */
  analysis?: CommandName;
  sections: Section[];
}

/** The built-in data that a command takes when it is given no file of its own to work from. */
const fallbackOf = (command: CommandName) => methods[command]?.sources?.find(isBuiltIn);

function roleFlag(role: FileRole, extra: Partial<Flag> = {}): Flag {
  const names = builtInsFor(role);
  const help = `${roles[role].label}${roles[role].many ? ' (repeatable)' : ''}${names.length > 0 ? `: a file, or the built-in ${names.join(', ')}` : ''}.`;
  return { name: role, type: 'text', placeholder: 'FILE', many: true, help, ...extra };
}

/** The files that go with any cohort. */
export const dataFlags = (['clinical', 'probeMap', 'geneList', 'sampleList'] as const).map((role) => roleFlag(role));

/** The inputs that have no role. */
const inputHelp: Record<string, string> = {
  groups: 'What biclusters, contexts, decompose or subtypes printed, or a JSON list of {name, samples, genes}.',
  variables:
    'What decompose, findings or validate-risk printed: its activities, fractions or scores can then be named.',
  biclusters: 'What biclusters printed; by default they are found with default options.',
  contexts: 'What contexts printed; by default they are found with default options.',
  names: 'A JSON object that renames findings: {"its name": "your name"}.',
  groupings: 'What an analysis printed, as for --groups. Give it once for each analysis.',
  genes: 'Lists of genes, each tested as a group.',
  query: 'Genes of your own to test, in place of groups.',
  overlapWith: 'Genes of your own to compare each group with.',
  universe: 'The genes that could have been found; by default those that the analysis in --groups used.',
  model: 'The model.json that freeze wrote.',
};

function inputFlag(command: CommandName, { name, type, required }: CommandSpec['inputs'][number]): Flag {
  const fallback = fallbackOf(command);
  if (isRole(name))
    return roleFlag(name, fallback && builtIns[fallback].role === name ? { default: fallback } : { required });
  const help = inputHelp[name] ?? `The ${kebab(name).replaceAll('-', ' ')}.`;
  if (type === 'string[]') return { name, type: 'texts', required, help };
  return {
    name,
    type: 'text',
    placeholder: 'FILE',
    required,
    help,
    many: name === 'groupings' || name === 'variables',
  };
}

const byFlag: Flag = {
  name: 'by',
  type: 'text',
  column: true,
  help: 'The clinical column whose levels are the groups.',
};
const asIsFlag: Flag = { name: 'asIs', type: 'boolean', help: 'No preparation: the numbers are used as they stand.' };
const preparedFlag: Flag = {
  name: 'prepared',
  type: 'boolean',
  help: 'Shows the cohort as the analyses get it, not as read.',
};
const threadsFlag: Flag = {
  name: 'threads',
  type: 'integer',
  help: 'By default one for each core, up to 8. Results do not depend on it.',
};

export const commonSection: Section = {
  id: 'common',
  title: 'Common flags',
  flags: [
    {
      name: 'out',
      type: 'text',
      placeholder: 'DIR',
      help: 'Also writes the result, its tables and its figures there.',
    },
    { name: 'seed', type: 'integer', help: 'Starts the random numbers; the same seed gives the same result.' },
    threadsFlag,
    asIsFlag,
    { name: 'timing', type: 'boolean', help: 'Adds seconds: {read, analyse} to the result.' },
  ],
};

export const readingSection: Section = {
  id: 'read',
  title: 'Reading FILE (guessed unless given; for another file, put its flag in front, as in --clinical-sheet)',
  flags: catalogue.read.options.filter(({ name }) => !optionsOfLoading.includes(name)),
};

export const preparationSection: Section = {
  id: 'prepare',
  title: 'Preparation (also spelt with --prepare- in front)',
  flags: catalogue.prepare.options,
};

const prefixed = ({ id, flags }: Section, prefix: string): Section => ({
  id,
  flags: flags.map((flag) => ({ ...flag, spelling: `${prefix}-${spellingOf(flag)}` })),
});

/** The command's own sections, then those for its data. A flag whose spelling is taken keeps only its prefixed one. */
function withDataSections(own: Section[], files: Flag[], hasMatrix: boolean): Section[] {
  const taken = new Set(own.flatMap(({ flags }) => flags.map(spellingOf)));
  const shown = (section: Section): Section => ({
    ...section,
    flags: section.flags.map((flag) => {
      const spelling = taken.has(spellingOf(flag)) ? `${section.id}-${spellingOf(flag)}` : spellingOf(flag);
      taken.add(spelling);
      return { ...flag, spelling };
    }),
  });
  const { title, ...unlistedPreparation } = shown(preparationSection);
  return [
    ...own,
    commonSection,
    shown(readingSection),
    hasMatrix ? { ...unlistedPreparation, title } : unlistedPreparation,
    prefixed(readingSection, 'read'),
    prefixed(preparationSection, 'prepare'),
    ...files.map(({ name }) => prefixed({ ...readingSection, id: `read:${name}` }, kebab(name))),
  ];
}

function analysisCommand(analysis: CommandName): CliCommand {
  const { summary, inputs, options } = catalogue[analysis];
  const takes = (input: string) => inputs.some(({ name }) => name === input);
  const needsCohort = inputs.some(({ name, required }) => name === 'cohort' && (required || !takes('variables')));
  const further = inputs.filter(
    ({ name, type }) =>
      name !== 'cohort' &&
      (isRole(name) || !type.startsWith('Handle')) &&
      !dataFlags.some((flag) => flag.name === name),
  );
  const files = [...further.map((input) => inputFlag(analysis, input)), ...dataFlags];
  const needsBy = takes('groups') && !options.some(({ name }) => name === 'by');
  const own: Section[] = [
    {
      id: 'inputs',
      title: 'Inputs',
      flags: [...files, ...(needsBy ? [byFlag] : []), ...(analysis === 'inspect' ? [preparedFlag] : [])],
    },
    { id: 'options', title: 'Options', flags: options.filter(({ name }) => name !== 'seed') },
  ];
  const operands = needsCohort ? 'FILE' : takes('clinical') ? 'CLINICAL' : '[FILE]';
  const sections = withDataSections(
    own,
    files.filter(({ name }) => isRole(name)),
    takes('cohort'),
  );
  return { name: kebab(analysis), summary, operands, analysis, sections };
}

function runCommand(): CliCommand {
  const files = (Object.keys(roles) as FileRole[]).map((role) => roleFlag(role));
  return {
    name: 'run',
    summary: 'Replays a recipe, on the files it names or on others.',
    operands: 'RECIPE [FILE]',
    sections: withDataSections(
      [{ id: 'inputs', title: "Files to use in place of the recipe's", flags: files }],
      files,
      true,
    ),
  };
}

const exampleCommand = (): CliCommand => ({
  name: 'example',
  summary: 'Writes the files of a simulated breast cohort, and its truth.',
  operands: '--out DIR',
  sections: [
    {
      id: 'common',
      title: 'Flags',
      flags: [
        { name: 'out', type: 'text', placeholder: 'DIR', required: true, help: 'The folder to write to.' },
        { name: 'force', type: 'boolean', help: 'Replaces other files of the same names.' },
        threadsFlag,
      ],
    },
    { id: 'options', title: 'Options', flags: catalogue.simulateFiles.options },
  ],
});

export const defaultPort = 8642;

const serveCommand = (): CliCommand => ({
  name: 'serve',
  summary: 'Serves the app to this machine only.',
  operands: '',
  sections: [
    {
      id: 'options',
      title: 'Flags',
      flags: [
        {
          name: 'port',
          type: 'integer',
          help: `By default ${defaultPort}, or any free port if that is taken. 0 takes any free port.`,
        },
      ],
    },
  ],
});

const first = ['inspect', 'decompose', 'contexts', 'biclusters', 'subtypes', 'survival'];
const analyses = (Object.keys(catalogue) as CommandName[])
  .filter((name) => catalogue[name].analysis)
  .toSorted((a, b) => first.toReversed().indexOf(b) - first.toReversed().indexOf(a));

/** By name, each made when it is asked for. */
export const commands = new Map<string, () => CliCommand>([
  ...analyses.map((name) => [kebab(name), () => analysisCommand(name)] as const),
  ['run', runCommand],
  ['example', exampleCommand],
  ['serve', serveCommand],
]);
