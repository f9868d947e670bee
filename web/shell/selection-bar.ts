import { css, html, nothing } from 'lit';
import { View } from '../analyses/kit/view.ts';
import { counted } from '../plot/words.ts';
import { withGroup } from '../study/kept-groups.ts';
import { define } from '../ui/element.ts';
import { downloadTable } from '../ui/files.ts';
import { baseStyles } from '../ui/styles.ts';

/** What can be done with the selected samples. */
export class SelectionBar extends View {
  static override styles = [
    baseStyles,
    css`
      :host { position: sticky; bottom: 14px; z-index: 4; height: 0; display: flex; align-items: end; justify-content: center; }
      form.card { margin-inline: 12px; padding: 8px 12px 8px 16px; border-color: var(--accent); box-shadow: 0 6px 24px #0003; }
      input { width: 150px; }
    `,
  ];

  override render() {
    const { session } = this;
    const { label } = session.selection;
    const samples = [...session.selection.samples];
    if (samples.length === 0) return nothing;
    const cohort = session.need({ id: this.ownId('samples'), command: 'slice', inputs: { genes: [] } })?.samples;
    // Samples picked by a clinical value know among whom that value was known.
    const population = session.selection.population ?? cohort;
    const keep = (event: SubmitEvent) => {
      event.preventDefault();
      const name = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
      void session.edit((study) => withGroup(study, { name: name || 'Group', samples, population }));
      session.select([]);
    };
    const narrow = () => {
      session.select([]);
      const of = session.study.subset?.of ?? cohort?.length ?? samples.length;
      void session.edit((study) => ({ ...study, subset: { label: label || 'your selection', samples, of } }));
    };
    const table = {
      name: 'selected-samples',
      title: 'Selected samples',
      columns: ['sample'],
      rows: samples.map((sample) => [sample]),
    };
    return html`<form class="card row" aria-label="Selection" @submit=${keep}>
      <b role="status">${counted(samples.length, 'sample')} selected</b>
      <input name="name" aria-label="Name of the group" placeholder="Name" .value=${label}>
      <button class="primary" ?disabled=${!population && session.has('prepared')}>Keep as a group</button>
      <button type="button" ?disabled=${!cohort} @click=${narrow}>Analyse only these</button>
      <button type="button" class="quiet" @click=${() => downloadTable(table)}>Download</button>
      <button type="button" class="quiet" @click=${() => session.select([])}>Clear</button>
    </form>`;
  }
}

define('exprism-selection-bar', SelectionBar);
