// A self-contained page of everything that was found, and how.

import { builtIns } from '../../engine/builtins.ts';
import { applicableOptions, withDefaults } from '../../engine/defaults.ts';
import { type DataFile, isBuiltIn, loadNotes, nameOf, roles } from '../../engine/load.ts';
import type { Pipeline } from '../../engine/pipeline.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { cellText, columnsOf, type Table } from '../../plot/table.ts';
import { figureFont, lightTheme } from '../../plot/theme.ts';
import { counted, listed, number } from '../../plot/words.ts';
import { filesIn } from '../../study/loading.ts';
import type { Recipe } from '../../study/recipe.ts';
import { type Presentation, present } from '../kit/presenter.ts';

export interface Section extends Presentation {
  id: string;
}

/** Presents those of the steps that have a presenter, under the given titles or their own. */
export async function sectionsOf(pipeline: Pipeline, ids: string[], titles?: Map<string, string>): Promise<Section[]> {
  const presentations = await Promise.all(ids.map((id) => present(pipeline, id)));
  return ids.flatMap((id, index) => {
    const presentation = presentations[index];
    return presentation ? [{ ...presentation, id, title: titles?.get(id) ?? presentation.title }] : [];
  });
}

/** The study's files, and the built-in data that its analyses chose. */
function filesUsed(recipe: Recipe): DataFile[] {
  const sources = new Set(recipe.analyses.flatMap(({ source = '' }) => (isBuiltIn(source) ? [builtIns[source]] : [])));
  return [...filesIn(recipe), ...[...sources].map(({ shipped, role }) => ({ shipped, role }))];
}

const combat =
  'Johnson WE, Li C, Rabinovic A (2007). Adjusting batch effects in microarray expression data using empirical Bayes methods. Biostatistics 8, 118-127.';

export interface Methods {
  paragraph: string;
  references: string[];
}

export function methodsOf(pipeline: Pipeline, recipe: Recipe, sections: Section[]): Methods {
  const inputs = filesUsed(recipe).map(
    (file) => `${nameOf(file)} (${'sha256' in file ? `SHA-256 ${file.sha256?.slice(0, 12)}` : 'built in'})`,
  );
  const prepared = pipeline.peek<'prepare'>('prepared');
  const ofPreparation = prepared?.correction?.method === 'combat' ? [combat] : [];
  const sentences = [
    `Analyses were run in Exprism ${EXPRISM_VERSION} with random seed ${recipe.seed ?? 1}${inputs.length > 0 ? `, on ${listed(inputs, Number.POSITIVE_INFINITY)}` : ''}.`,
    ...(prepared?.geneCount
      ? [
          ...prepared.notes,
          `The cohort as analysed held ${counted(prepared.geneCount, 'gene')} and ${counted(prepared.sampleCount, 'sample')} on the ${prepared.scale} scale.`,
        ]
      : []),
    ...sections.map(({ methods }) => methods),
  ];
  return {
    paragraph: [...new Set(sentences)].join(' '),
    references: [...new Set([...ofPreparation, ...sections.flatMap(({ citations }) => citations)])].sort(),
  };
}

const styles = `
  body { max-width: 720px; margin: 40px auto; padding: 0 20px; color: ${lightTheme.ink}; font: 14px/1.55 ${figureFont}; }
  h1 { margin-bottom: 4px; font-size: 26px; }
  h2 { margin-top: 36px; padding-bottom: 4px; border-bottom: 1px solid ${lightTheme.line}; font-size: 18px; break-after: avoid; }
  a { color: ${lightTheme.accent}; }
  figure { margin: 20px 0; break-inside: avoid; }
  figure > svg { max-width: 100%; max-height: 230mm; height: auto; }
  figcaption, caption { font-size: 12.5px; text-align: left; }
  caption { padding-bottom: 6px; break-after: avoid; }
  table { width: 100%; margin: 20px 0; border-collapse: collapse; font-size: 11px; }
  th, td { padding: 3px 6px; border-bottom: 1px solid ${lightTheme.line}; text-align: left; vertical-align: top; }
  th { border-color: ${lightTheme.ink}; }
  tr { break-inside: avoid; }
  p, li, caption, figcaption, .long { overflow-wrap: anywhere; }
  .numeric { text-align: right; }
  td.numeric { white-space: nowrap; }
  .quiet { color: ${lightTheme.muted}; font-size: 12.5px; }
  @page { margin: 18mm; }
  @media print { body { margin: 0; padding: 0; } }`;

const [mostRows, mostColumns] = [20, 10];

/** 180 mm, which is the width of a journal's page. */
export const printedFrame = ({ document, palette }: Pick<Frame, 'document' | 'palette'>): Frame => ({
  width: 680,
  document,
  palette,
  theme: lightTheme,
  selected: new Set(),
});

interface Means extends Pick<Frame, 'document' | 'palette'> {
  draw?(figure: Figure, frame: Frame): SVGSVGElement | Promise<SVGSVGElement>;
}

/** The page's HTML, a piece at a time. Each is built as elements, so that names in the data stay text. */
export async function* reportOf(
  pipeline: Pipeline,
  recipe: Recipe,
  sections: Section[],
  { document, palette, draw = (figure, frame) => figure.draw(frame) }: Means,
  failures: string[] = [],
): AsyncGenerator<string> {
  const element = (tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  };
  const list = (tag: string, items: string[], kind = 'quiet') =>
    element(tag, { class: kind }, ...items.map((item) => element('li', {}, item)));
  const tableOf = (table: Table, rowLimit = mostRows) => {
    const offered = [...columnsOf(table).entries()].filter(([, { fileOnly }]) => !fileOnly);
    const columns = offered.slice(0, mostColumns);
    const kindOf = (cell: unknown) => ({
      class: typeof cell === 'number' ? 'numeric' : /\S{10}/.test(String(cell)) ? 'long' : '',
    });
    const cut = [
      table.rows.length > rowLimit && `${rowLimit} of ${number(table.rows.length)} rows`,
      offered.length > mostColumns && `${mostColumns} of ${number(offered.length)} columns`,
    ].filter(Boolean);
    return element(
      'table',
      {},
      element(
        'caption',
        {},
        element('b', {}, `${table.title}.`),
        cut.length > 0 ? ` The first ${cut.join(' and ')}.` : '',
      ),
      element(
        'thead',
        {},
        element(
          'tr',
          {},
          ...columns.map(([index, { label }]) =>
            element('th', { class: `${kindOf(table.rows[0]?.[index]).class} ${kindOf(label).class}` }, label),
          ),
        ),
      ),
      element(
        'tbody',
        {},
        ...table.rows
          .slice(0, rowLimit)
          .map((row) =>
            element(
              'tr',
              {},
              ...columns.map(([index, column]) => element('td', kindOf(row[index]), cellText(row[index], column))),
            ),
          ),
      ),
    );
  };

  const written = (...nodes: Element[]) => nodes.map((node) => node.outerHTML).join('');

  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', {
      'http-equiv': 'Content-Security-Policy',
      content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }),
    element('title', {}, 'Exprism report'),
    element('style', {}, styles),
  );
  yield `<!doctype html>\n<html lang="en">${written(head)}<body>`;

  const title = recipe.title ?? `Exprism report: ${recipe.files.map(nameOf)[0] ?? 'analyses'}`;
  yield written(
    element('h1', {}, title),
    element(
      'p',
      { class: 'quiet' },
      'For research use only. This report holds sample names and values: share it as you would the data.',
    ),
    element('h2', {}, 'Findings'),
    element(
      'ul',
      {},
      ...sections.map((section, index) =>
        element('li', {}, element('a', { href: `#section-${index}` }, section.title), `. ${section.summary}`),
      ),
    ),
  );
  if (failures.length > 0) yield written(element('h2', {}, 'Analyses that gave no result'), list('ul', failures, ''));
  const frame = printedFrame({ document, palette });
  let figureCount = 0;
  for (const [index, section] of sections.entries()) {
    yield written(element('h2', { id: `section-${index}` }, section.title), element('p', {}, section.summary));
    for (const figure of await section.figures()) {
      const caption = element(
        'figcaption',
        {},
        element('b', {}, `Figure ${++figureCount}. ${figure.title}.`),
        ` ${figure.caption ?? ''}`,
      );
      yield written(element('figure', {}, await draw(figure, frame), caption));
    }
    yield written(
      ...section
        .tables()
        .filter(({ rows }) => rows.length > 0)
        .map((table) => tableOf(table)),
      list('ul', section.notes),
    );
  }

  const { paragraph, references } = methodsOf(pipeline, recipe, sections);
  const [files, options] = provenanceOf(pipeline, recipe, sections);
  yield written(
    element('h2', {}, 'Methods'),
    element('p', {}, paragraph),
    tableOf(files, Number.POSITIVE_INFINITY),
    list('ul', loadNotes(pipeline)),
    tableOf(options, Number.POSITIVE_INFINITY),
  );
  yield written(element('h2', {}, 'References'), list('ol', references, ''));
  yield '</body></html>\n';
}

function provenanceOf(pipeline: Pipeline, recipe: Recipe, sections: Section[]): [files: Table, options: Table] {
  const optionRow = (id: string, title: string) => {
    const step = pipeline.step(id);
    if (!step || !('command' in step)) return [];
    const values = withDefaults(step.command, step.options);
    const fixed = applicableOptions(step.command, values).filter(({ name }) => String(values[name] ?? '') !== '');
    return [[title, fixed.map(({ name }) => `${name} = ${JSON.stringify(values[name])}`).join('; ')]];
  };
  return [
    {
      name: 'files',
      title: 'Input files',
      columns: ['File', 'Taken for', 'SHA-256'],
      rows: filesUsed(recipe).map((file) => [
        nameOf(file),
        file.role ? roles[file.role].label : '',
        'sha256' in file ? file.sha256 : 'built in',
      ]),
    },
    {
      name: 'options',
      title: 'Options, where not left to the data',
      columns: ['Step', 'Options'],
      rows: [...optionRow('prepared', 'Preparation'), ...sections.flatMap(({ id, title }) => optionRow(id, title))],
    },
  ];
}
