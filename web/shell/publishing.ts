// A view, or a whole study, for someone else's page. It gives the same numbers because it has the same plan.
import { withoutDefaults } from '../engine/defaults.ts';
import { type DataFile, nameOf } from '../engine/load.ts';
import { dependenciesOf, type Pipeline } from '../engine/pipeline.ts';
import { omitted, withChanges } from '../engine/records.ts';
import type { Page } from '../study/definition.ts';
import { filesIn } from '../study/loading.ts';
import type { Session } from '../study/session.ts';
import { recipeOf } from '../study/sharing.ts';
import { workspaceOf } from '../study/workspace.ts';
import { newZip } from '../study/zip.ts';

/** An element, and the files that it expects beside its page. */
export interface Embedding {
  element: string;
  files: File[];
}

function filesBehind(pipeline: Pipeline, id: string): string[] {
  const step = pipeline.step(id);
  if (!step || 'shipped' in step) return [];
  return 'file' in step ? [step.file] : dependenciesOf(step).flatMap((needed) => filesBehind(pipeline, needed));
}

/** Undefined if the view names patients, as one of kept groups does. */
export async function embeddingOfView(session: Session, { embed }: Page): Promise<Embedding | undefined> {
  const { plan, pipeline, view, contents } = session;
  const shown = session.shown.map((wanted) => session.analysisFor(wanted).id);
  const ids = plan.analyses
    .filter(({ id, follows = '' }) => shown.includes(id) || shown.includes(follows))
    .map(({ id }) => id);
  const { recipe, leftOut, sampleList } = await recipeOf(pipeline, plan, ids);
  if (leftOut.length > 0) return undefined;

  // No file is published that the view does not read.
  const needed = new Set([
    ...['prepared', 'clinical', ...ids].flatMap((id) => filesBehind(pipeline, id)),
    sampleList?.name,
  ]);
  const isNeeded = (file: DataFile) => 'shipped' in file || needed.has(file.file);
  const brief = withChanges(recipe, {
    files: recipe.files.filter(isNeeded),
    secondCohort: undefined,
    // The user's own choices, without the defaults that a saved recipe spells out.
    preparation: withoutDefaults('prepare', recipe.preparation),
    analyses: recipe.analyses.map((each) => ({
      ...each,
      options: plan.analyses.find(({ id }) => id === each.id)?.options,
    })),
  });
  const json = (role: string, value: object) =>
    `  <script type="application/json" data-role="${role}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
  const choices = omitted(view, ['page', 'patient', 'decomposeSample']);
  const own = recipe.example ? [] : filesIn(brief).flatMap((file) => contents.get(nameOf(file)) ?? []);
  return {
    element: [`<${embed}>`, json('recipe', brief), json('view', choices), `</${embed}>`].join('\n'),
    files: [...own, ...(sampleList ? [sampleList] : [])],
  };
}

export async function embeddingOfStudy(session: Session): Promise<Embedding> {
  const workspace = new File([await workspaceOf(session)], 'study.exprism');
  return { element: `<exprism-app workspace="${workspace.name}"></exprism-app>`, files: [workspace] };
}

export const snippetOf = ({ element }: Embedding, script: string) =>
  `<script type="module" src="${script}"></script>\n${element}`;

/** A zipped folder for any static host: a page, its data, and a copy of the elements. */
export async function folderOf(embedding: Embedding, title: string): Promise<Blob> {
  const zip = newZip();
  const ofSite = async (name: string) => {
    const response = await fetch(new URL(name, document.baseURI));
    if (!response.ok) throw new Error(`${name} could not be loaded.`);
    return response;
  };
  const page = [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${title}</title>`,
    snippetOf(embedding, 'exprism/elements.js'),
    '</html>',
  ];
  await zip.add('index.html', `${page.join('\n')}\n`);
  for (const file of embedding.files) await zip.add(file.name, file);
  const names: string[] = await (await ofSite('elements.json')).json();
  for (const name of names) await zip.add(`exprism/${name}`, await (await ofSite(name)).blob());
  return zip.close();
}
