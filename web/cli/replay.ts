// `exprism run`: a saved recipe, with whatever the flags replace of it.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { methods } from '../analyses/definitions.ts';
import { withDefaults, withoutDefaults } from '../engine/defaults.ts';
import type { Engine } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import type { DataFile } from '../engine/load.ts';
import { kebab } from '../engine/names.ts';
import { withChanges } from '../engine/records.ts';
import { mapAnalyses, withoutOptions } from '../study/edits.ts';
import { filesOfExample } from '../study/examples.ts';
import { filesIn, mapFiles } from '../study/loading.ts';
import { roleOfSource } from '../study/plan.ts';
import { checkRecipe, studyOf } from '../study/recipe.ts';
import { parseJson } from '../study/saved-file.ts';
import type { Analysis, Study } from '../study/study.ts';
import { noteOnChanges } from '../study/version-1-defaults.ts';
import { namedFiles, provide, readOptionsOf, sha256Of, textOf } from './data-files.ts';
import type { Arguments } from './flags.ts';

const published = import.meta.glob<string>('../../public/recipes/*.json', { query: '?raw', import: 'default' });

/** A recipe's paths start from its own folder; those of a built-in one from the working folder. */
async function studyAt(path: string): Promise<Study> {
  const builtIn = existsSync(path) ? undefined : published[`../../public/recipes/${path}.json`];
  const study = studyOf(checkRecipe(parseJson(await (builtIn?.() ?? textOf(path)), 'recipe'), methods));
  return mapFiles(study, (file) =>
    'file' in file && !isAbsolute(file.file) ? { ...file, file: join(dirname(path), file.file) } : file,
  );
}

/** The files of an example are made on the spot. Returns their paths. */
async function provideExample(engine: Engine, { example }: Study, folder: string): Promise<string[]> {
  const files = (example ? await filesOfExample(engine, example) : []).flatMap((each) =>
    'file' in each ? [each.file] : [],
  );
  for (const file of files) provide(join(folder, file.name), file);
  return files.map(({ name }) => join(folder, name));
}

/** Refuses a file that is absent, and tells of one that has changed. */
async function notesOn(entry: DataFile, provided: string[]): Promise<string[]> {
  if (!('file' in entry)) return [];
  if (!existsSync(entry.file) && !provided.includes(entry.file)) {
    const remedy = entry.role ? ` Give yours with --${kebab(entry.role)} FILE.` : '';
    throw new ExprismError(`The recipe needs ${entry.file}, which is not there.${remedy}`);
  }
  if (!entry.sha256 || entry.sha256 === (await sha256Of(entry.file))) return [];
  return [`${entry.file} is not the file that the recipe was made with, so the numbers may differ.`];
}

/** Flags mean for a recipe's analysis what they mean for that analysis alone. */
function underFlags(analysis: Analysis, replacements: DataFile[], args: Arguments): Analysis {
  const { seed, asIs } = args.given('common');
  const { command, source, options = {} } = analysis;
  const isDefault = options.normalise === withDefaults(command).normalise;
  const replacing = replacements.find(({ role }) => source && source !== 'none' && role === roleOfSource(source));
  const overruled = [...(seed === undefined ? [] : ['seed']), ...(asIs && isDefault ? ['normalise'] : [])];
  return withChanges(withoutOptions(analysis, overruled), { source: replacing?.role ?? source });
}

export async function replayedStudy(engine: Engine, args: Arguments): Promise<{ study: Study; notes: string[] }> {
  const [path, ...operands] = args.files;
  if (!path) throw new ExprismError('run needs a recipe: exprism run RECIPE [FILE] [flags]. See exprism run --help.');
  const saved = await studyAt(path);
  const provided = await provideExample(engine, saved, dirname(path));

  const replacements = namedFiles(args, operands, 'expression');
  const kept = saved.files.filter(({ role }) => !replacements.some((file) => file.role === role));
  const notes = await Promise.all(filesIn({ ...saved, files: kept }).map((file) => notesOn(file, provided)));
  // A replacement is read as the recipe reads its own file of that role.
  const files = [...replacements, ...kept].map((file) => {
    const own = kept.includes(file) ? file : saved.files.find(({ role }) => role === file.role);
    return { ...file, options: { ...own?.options, ...readOptionsOf(args, file.role, 'expression') } };
  });

  const { asIs = saved.asIs } = args.given('common');
  // A recipe spells out the defaults of preparation, which --as-is is to overrule.
  const chosen = asIs ? withoutDefaults('prepare', saved.preparation) : saved.preparation;
  const study = mapAnalyses(saved, (analysis) => underFlags(analysis, replacements, args));
  return {
    study: { ...study, files, preparation: { ...chosen, ...args.given('prepare') }, asIs: Boolean(asIs) },
    notes: [...notes.flat(), ...noteOnChanges(saved)],
  };
}
