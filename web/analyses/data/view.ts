import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Endpoint } from '../../engine/generated/commands.ts';
import { nameOf } from '../../engine/load.ts';
import { withChanges } from '../../engine/records.ts';
import type { Table } from '../../plot/table.ts';
import { counted, number } from '../../plot/words.ts';
import { addFiles } from '../../study/file-actions.ts';
import { field, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { problemOf } from '../kit/problem.ts';
import { View } from '../kit/view.ts';
import { fileCard, listOf, retryAfter, scales } from './file-card.ts';

class DataStepView extends View {
  static override styles = [
    baseStyles,
    css`
      .folds { display: flex; flex-wrap: wrap; gap: 8px 24px; }
      .folds > [open] { flex: 1 1 100%; min-width: 0; }
      .title { flex: 1 1 220px; min-width: 0; }
      textarea { width: 100%; font-family: ui-monospace, Menlo, Consolas, monospace; font-weight: 400; white-space: pre; }
    `,
  ];

  override render() {
    const { session } = this;
    const { error } = session.loaded;
    const lacksMatrix =
      !session.isLoading &&
      !error &&
      !session.has('prepared') &&
      !session.study.files.some((file) => session.data.failureOf(file)?.question);
    return html`<div class="stack">
      ${session.isLoading ? html`<div class="outcome" aria-busy="true"><exprism-status></exprism-status></div>` : nothing}
      ${session.isLoading ? nothing : [problemOf(session, error), retryAfter(session, error)]}
      ${lacksMatrix ? html`<p class="caution">There is no expression matrix yet. Drop one anywhere on the page, or say below which file it is.</p>` : nothing}
      <h2>Files</h2>
      ${repeat(session.study.files, nameOf, (file) => fileCard(session, file))}
      ${this.#pasteBox()}
      ${session.has('prepared') ? [this.#clinical(), this.#preparation()] : nothing}
    </div>`;
  }

  #pasteBox() {
    const add = (event: SubmitEvent) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      void addFiles(this.session, [{ file: new File([String(new FormData(form).get('text'))], 'pasted.txt') }]);
      form.reset();
    };
    return html`<details><summary>Paste a table or a list of genes</summary>
      <form class="stack tight" @submit=${add}>
        ${field('Text', html`<textarea name="text" rows="5" required spellcheck="false"></textarea>`)}
        <div><button>Add as a file</button></div>
      </form></details>`;
  }

  #clinical() {
    const { pipeline, loaded, columns } = this.session;
    const joined = pipeline.peek<'join'>(this.session.has('joined') ? 'joined' : 'prepared');
    if (!joined) return nothing;
    if (columns.length === 0) {
      return html`<h2>Clinical data</h2>
        <p class="empty">Drop a clinical table, one row for each sample or patient, to relate findings to subtypes and survival.</p>`;
    }
    const names = loaded.files.filter(({ role }) => role === 'clinical').map(nameOf);
    const { endpoints = [] } = this.session.need({ id: this.ownId('endpoints'), command: 'endpoints' }) ?? {};
    const unmatched = this.memo<Table>('unmatched', [joined], () => ({
      name: 'unmatched',
      title: 'Names that found no match',
      columns: ['Name', 'Found in', 'Missing from'],
      rows: joined.tables.flatMap(({ samplesWithoutRow, rowsWithoutSample }, index) => [
        ...samplesWithoutRow.map((sample) => [sample, 'the matrix', names[index]]),
        ...rowsWithoutSample.map((id) => [id, names[index], 'the matrix']),
      ]),
    }));
    const described = this.memo<Table>('columns', [columns], () => ({
      name: 'clinical-columns',
      title: 'Clinical columns',
      columns: ['Column', 'Kind', 'Missing', 'Distinct values', 'Values'],
      rows: columns.map(({ name, numeric, missing, levelCount, levels }) => [
        name,
        numeric ? 'numbers' : 'text',
        missing,
        levelCount,
        levels.length > 6 ? `${levels.slice(0, 6).join(', ')}, …` : levels,
      ]),
    }));
    return html`<h2>Clinical data</h2>
      <section class="card stack tight" aria-label="Clinical data">
        ${joined.tables.map(
          ({ matched, samplesWithoutRow }, index) =>
            html`<p><b>${number(matched)} of ${counted(matched + samplesWithoutRow.length, 'sample')}</b> matched a row of ${names[index]}.</p>`,
        )}
        ${listOf(joined.notes)}
        ${endpoints.map((endpoint, index) => this.#endpoint(endpoint, index))}
        ${unmatched.rows.length > 0 ? html`<details><summary>${counted(unmatched.rows.length, 'name')} without a match</summary>${tableOf(unmatched)}</details>` : nothing}
        <details><summary>${counted(columns.length, 'column')}</summary>${tableOf(described)}</details>
      </section>`;
  }

  #endpoint({ label, time, event }: Endpoint, index: number) {
    const step = {
      id: this.ownId(`events-${index}`),
      command: 'endpoints',
      options: { event },
    } as const;
    const values = this.session.need(step)?.eventValues ?? [];
    const isClear = values.every(({ meaning }) => meaning !== 'unknown');
    const reading = values.map(({ value, meaning, rows }) => `${value} = ${meaning} (${number(rows)})`).join(', ');
    const open = () => this.openPage('survival');
    return html`<p class=${isClear ? '' : 'caution'}><b>${label}</b>: time from ${time}; in ${event}, ${reading}.
      <button class="quiet" aria-label="${isClear ? 'Change' : 'Explain'} ${event}" @click=${open}>${isClear ? 'Change' : 'Explain'}</button></p>`;
  }

  #preparation() {
    const { session } = this;
    const { study, pipeline } = session;
    const prepared = study.asIs ? undefined : pipeline.peek<'prepare'>('prepared');
    const notes = [...(pipeline.peek<'merge'>('merged')?.notes ?? []), ...(prepared?.notes ?? [])];
    const change = ({ detail }: CustomEvent) =>
      session.edit(() =>
        withChanges(study, { asIs: undefined, preparation: withChanges(study.preparation ?? {}, detail) }),
      );
    const columns = session.loaded.givenColumns;
    const hasMap = session.has('probeMap') || study.files.some((file) => session.data.contentsOf(file)?.probeMap);
    return html`<h2>Preparation</h2>
      <section class="card stack" aria-label="Preparation">
        ${
          prepared
            ? html`<div class="stack tight">
              <p><b>${counted(prepared.geneCount, 'gene')} × ${counted(prepared.sampleCount, 'sample')}</b> go into every analysis,
                as ${scales[prepared.scale]}. ${notes.length === 0 ? 'Nothing needed changing.' : 'The files themselves are unchanged.'}</p>
              ${listOf(notes)}</div>`
            : nothing
        }
        <exprism-options command="prepare" .values=${study.preparation} .columns=${columns}
          .omit=${hasMap ? [] : ['probes', 'probeCorrelation']} @options-change=${change}></exprism-options>
      </section>`;
  }
}

define('exprism-data-view', DataStepView);
