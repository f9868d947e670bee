// --out: the result, its recipe, each step's tables and figures, and the report, as the page would give them.
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { parseHTML } from 'linkedom';
import { ExprismError } from '../engine/errors.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import { holdsData, type Recipe, spelledOut } from '../engine/recipe.ts';
import { Palette } from '../plot/colours.ts';
import { type Frame, svgText } from '../plot/figure.ts';
import { tsvText } from '../plot/table.ts';
import { lightTheme } from '../plot/theme.ts';
import { reportOf, type Section, sectionsOf } from '../report/report.ts';
import { openedPaths, sha256Of } from './data-files.ts';
import { jsonOf } from './json.ts';

export interface Finished {
  pipeline: Pipeline;
  recipe: Recipe;
  printed: object;
  /** One for each step. */
  hasSubfolders: boolean;
}

type Output = [name: string, content: string | Iterable<string>];

/** A name made from the user's data may hold anything, and two may come out alike. */
function uniqueNames(): (name: string, ending: string) => string {
  const taken = new Set<string>();
  return (name, ending) => {
    const stem = name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 100);
    let file = `${stem}.${ending}`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}-${copy}.${ending}`;
    taken.add(file.toLowerCase());
    return file;
  };
}

/** With checksums, every option, and paths that start from the folder it is saved in. */
async function recipeFor(folder: string, recipe: Recipe): Promise<Recipe> {
  const pinned = async <Source extends object>(source: Source) =>
    'file' in source && typeof source.file === 'string'
      ? { ...source, file: relative(folder, source.file), sha256: await sha256Of(source.file) }
      : source;
  const files = await Promise.all(recipe.files.map(pinned));
  return {
    ...recipe,
    exprism: EXPRISM_VERSION,
    files,
    steps: await Promise.all(recipe.steps.map(spelledOut).map(pinned)),
  };
}

async function* filesOf(section: Section, frame: Frame): AsyncGenerator<Output> {
  const nameOf = uniqueNames();
  yield ['summary.txt', `${[section.title, section.summary, section.methods, ...section.citations].join('\n\n')}\n`];
  for (const table of section.tables()) yield [nameOf(table.name, 'tsv'), tsvText(table)];
  for (const figure of await section.figures()) yield [nameOf(figure.name, 'svg'), svgText(figure.draw(frame))];
}

async function* outputsOf(
  folder: string,
  { pipeline, recipe, printed, hasSubfolders }: Finished,
): AsyncGenerator<Output> {
  yield ['result.json', jsonOf(printed)];
  const saved = await recipeFor(folder, recipe);
  const isShareable = !recipe.steps.some((step) => 'inputs' in step && holdsData(step.inputs));
  if (isShareable && !hasSubfolders) yield ['recipe.json', `${JSON.stringify(saved, null, 2)}\n`];

  const ids = recipe.steps.map(({ id }) => id);
  const within = (id: string, name: string) => (hasSubfolders ? join(id, name) : name);
  for (const id of ids) {
    const model = pipeline.peek<{ file?: unknown }>(id)?.file;
    if (typeof model === 'string') yield [within(id, 'model.json'), model];
  }

  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  const frame: Frame = { width: 680, document, theme: lightTheme, palette: new Palette(), selected: new Set() };
  const sections = await sectionsOf(pipeline, ids);
  for (const section of sections) {
    for await (const [name, content] of filesOf(section, frame)) yield [within(section.id, name), content];
  }
  if (sections.length > 0) yield ['report.html', await reportOf(pipeline, saved, sections, frame)];
}

export async function writeOut(folder: string, finished: Finished): Promise<void> {
  const real = (path: string) => realpath(path).catch(() => undefined);
  const inputs = await Promise.all(openedPaths().map(real));
  for await (const [name, content] of outputsOf(folder, finished)) {
    const path = join(folder, name);
    const target = await real(path);
    if (target && inputs.includes(target))
      throw new ExprismError(`--out would overwrite the input ${path}: choose another folder.`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}
