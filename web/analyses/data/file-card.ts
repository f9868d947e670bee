// One file: what it was taken for, how it begins, and the means to overrule each guess.

import { html, nothing } from 'lit';
import { type ExprismError, isCancelled } from '../../engine/errors.ts';
import type { FileContents, FileFormat, FileRole, FileScale } from '../../engine/generated/commands.ts';
import { type DataFile, nameOf, optionsOfLoading, roles } from '../../engine/load.ts';
import { withChanges } from '../../engine/records.ts';
import { counted, slug } from '../../plot/words.ts';
import { changeFile, removeFile } from '../../study/file-actions.ts';
import { type Choice, select, tableOf } from '../../ui/controls.ts';
import { download } from '../../ui/files.ts';
import { problemOf } from '../kit/problem.ts';
import '../../ui/options-form.ts';
import type { Session } from '../../study/session.ts';

const formats: Record<FileFormat, string> = {
  delimited: '',
  gct: 'GCT',
  'geo-series': 'GEO series matrix',
  cbioportal: 'cBioPortal',
  'feature-counts': 'featureCounts',
  cls: 'CLS',
  gmt: 'GMT',
  gmx: 'GMX',
  list: 'list',
  platform: '',
  'sample-sheet': 'GDC sample sheet',
  'sample-files': 'one file for each sample',
  archive: '',
  alterations: 'mutations or copy-number calls',
};

export const scales: Record<FileScale, string> = {
  counts: 'read counts',
  linear: 'linear values',
  log: 'log values',
  'z-score': 'z-scores',
  log10: 'log10 values',
  ln: 'natural logarithms',
};

export const listOf = (notes: string[] = []) =>
  notes.length > 0 ? html`<ul class="help">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing;

export const retryAfter = (session: Session, error: ExprismError | undefined) =>
  isCancelled(error) ? html`<div><button @click=${() => session.retry()}>Try again</button></div>` : nothing;

const columnNouns: Partial<Record<FileRole, string>> = {
  components: 'component',
  centroids: 'centroid',
  centres: 'column',
};
const forMatrices = ['orientation', 'scale', 'annotationColumns', 'measure', 'straySamples', 'strayGenes'];
const forCells = ['idColumn', 'headerRow', 'decimalMark'];

function summaryOf({ kind, format, rows, columns, used }: FileContents, role: FileRole): string {
  const size = {
    matrix: `${counted(rows, role === 'methylation' ? 'probe' : 'gene')} × ${counted(columns, columnNouns[role] ?? 'sample')}`,
    table: `${counted(rows, 'row')} × ${counted(columns, 'column')}`,
    'gene-sets': `${counted(rows, 'gene set')} of ${counted(columns, 'gene')}`,
  }[kind];
  const isExpression = ['expression', 'perturbations', 'training'].includes(role);
  return [size, isExpression && used.scale && scales[used.scale], formats[format]].filter(Boolean).join(' · ');
}

function guessesOf({ used }: FileContents): string {
  const guesses = [
    used.separator && `${used.separator}-separated`,
    used.decimalMark && `decimal ${used.decimalMark}`,
    used.headerRow !== null && (used.headerRow > 0 ? `header on line ${used.headerRow}` : 'no header'),
    used.idColumn && `names from “${used.idColumn}”`,
    used.orientation?.replaceAll('-', ' '),
  ];
  return `Read as ${guesses.filter(Boolean).join(', ')}.`;
}

const previews = new WeakMap<FileContents, unknown>();

function previewOf(contents: FileContents) {
  const [columns = [], ...rows] = contents.preview;
  const table = { name: `${slug(contents.name)}-first-rows`, title: 'First rows', columns, rows };
  if (!previews.has(contents)) previews.set(contents, tableOf(table));
  return previews.get(contents);
}

export function fileCard(session: Session, file: DataFile) {
  const { data } = session;
  const name = nameOf(file);
  const contents = data.contentsOf(file);
  const failure = data.failureOf(file);
  const role = data.roleOf(file);
  const bytes = session.contents.get(name);
  const kind = contents?.kind ?? (role && roles[role].kind);
  const choices: Choice<string>[] = Object.entries(roles).map(([id, { label }]) => [id, label]);
  const omit = [
    ...optionsOfLoading,
    ...(/\.cls$/i.test(name) ? [] : ['classOrder']),
    ...(failure || contents?.used.member || contents?.format === 'sample-files' ? [] : ['member']),
    ...(/\.xlsx$/i.test(name) ? ['separator'] : ['sheet']),
    ...(kind && kind !== 'matrix' ? forMatrices : []),
    ...(kind === 'gene-sets' ? forCells : []),
  ];
  const setRole = (next: string) => changeFile(session, file, { role: (next || undefined) as FileRole | undefined });
  return html`<section class="card stack tight" aria-label=${name}>
    <div class="row">
      <div class="title">
        <h3>${name}</h3>
        <p class="muted">${contents && role ? summaryOf(contents, role) : failure?.question ? 'Waiting for your answer' : failure ? 'Not loaded' : 'Reading…'}</p>
      </div>
      ${select(`What ${name} is`, role ? choices : [['', 'Choose what it is'], ...choices], role, setRole)}
      ${bytes && role === 'sampleList' ? html`<button class="quiet" aria-label="Download ${name}" @click=${() => download(name, bytes)}>Download</button>` : nothing}
      <button class="quiet" aria-label="Remove ${name}" @click=${() => removeFile(session, file)}>Remove</button>
    </div>
    ${problemOf(session, failure)}${retryAfter(session, failure)}
    ${listOf(contents?.notes)}
    <div class="folds">
    <details ?open=${role === 'expression'} ?hidden=${!contents}>
      <summary>Preview</summary>${contents ? previewOf(contents) : nothing}
    </details>
    <details>
      <summary>Change how it is read</summary>
      <div class="stack tight">
        ${contents ? html`<p class="help">${guessesOf(contents)}</p>` : nothing}
        <exprism-options command="read" .values=${file.options} .omit=${omit}
          @options-change=${({ detail }: CustomEvent) => changeFile(session, file, { options: withChanges(file.options ?? {}, detail) })}></exprism-options>
      </div>
    </details>
    </div>
  </section>`;
}
