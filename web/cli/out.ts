// --out: the result, its recipe, each step's tables and figures, and the report, as the page would give them.
import { join, relative } from 'node:path';
import { parseHTML } from 'linkedom';
import { printedFrame, reportOf, type Section, sectionsOf } from '../analyses/report/report.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import { Palette } from '../plot/colours.ts';
import { type Figure, svgText } from '../plot/figure.ts';
import { type Table, tsvText } from '../plot/table.ts';
import { mapFiles } from '../study/loading.ts';
import type { Plan } from '../study/plan.ts';
import { recipeOf, recipeText } from '../study/sharing.ts';
import { openedPaths, sha256Of } from './data-files.ts';
import { jsonOf } from './json.ts';
import { type Output, replaceOutputs } from './out-folder.ts';

export interface Finished {
  pipeline: Pipeline;
  plan: Plan;
  printed: object;
  /** One for each step. */
  hasSubfolders: boolean;
}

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

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

async function* outputsOfSection(section: Section, draw: (figure: Figure) => SVGSVGElement): AsyncGenerator<Output> {
  const nameOf = uniqueNames();
  yield ['summary.txt', `${[section.title, section.summary, section.methods, ...section.citations].join('\n\n')}\n`];
  for (const table of section.tables()) yield [nameOf(table.name, 'tsv'), tsvText(table)];
  for (const figure of await section.figures()) yield [nameOf(figure.name, 'svg'), svgText(draw(figure))];
}

async function* outputsOf(
  folder: string,
  { pipeline, plan, printed, hasSubfolders }: Finished,
): AsyncGenerator<Output> {
  yield ['result.json', jsonOf(printed)];
  const ids = plan.study.analyses.map(({ id }) => id);
  const { recipe, leftOut, sampleList } = await recipeOf(pipeline, plan, ids, sha256Of);
  // Its paths start from the folder that it is saved in.
  const saved = mapFiles(recipe, (file) =>
    'file' in file && file.file !== sampleList?.name ? { ...file, file: relative(folder, file.file) } : file,
  );
  if (leftOut.length === 0 && !hasSubfolders) {
    yield ['recipe.json', recipeText(saved)];
    if (sampleList) yield [sampleList.name, await sampleList.text()];
  }

  const within = (id: string, name: string) => (hasSubfolders ? join(id, name) : name);
  for (const id of ids) {
    const model = pipeline.peek<{ file?: unknown }>(id)?.file;
    if (typeof model === 'string') yield [within(id, 'model.json'), model];
  }

  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  const frame = printedFrame({ document, palette: new Palette() });
  // The report takes the drawings that were made for the files.
  const draw = remembering((figure: Figure) => figure.draw(frame));
  const sections = (await sectionsOf(pipeline, ids)).map((section) => ({
    ...section,
    tables: remembering<void, Table[]>(section.tables),
    figures: remembering<void, Promise<Figure[]>>(section.figures),
  }));
  for (const section of sections) {
    for await (const [name, content] of outputsOfSection(section, draw)) yield [within(section.id, name), content];
  }
  if (sections.length > 0) yield ['report.html', reportOf(pipeline, saved, sections, { ...frame, draw })];
}

export const writeOut = (folder: string, finished: Finished) =>
  replaceOutputs(folder, outputsOf(folder, finished), openedPaths());
