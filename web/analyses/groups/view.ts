import { css, html } from 'lit';
import type { Group } from '../../engine/generated/commands.ts';
import { counted } from '../../plot/words.ts';
import './filter-builder.ts';
import { type Choice, select } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { downloadTable } from '../../ui/files.ts';
import { baseStyles } from '../../ui/styles.ts';
import { View } from '../kit/view.ts';

const followUps = [
  ['survival', 'Survival'],
  ['markers', 'Marker genes'],
  ['heatmap', 'Heatmap'],
];

export class KeptGroupsView extends View {
  static override properties = { source: { state: true } };
  static override styles = [
    baseStyles,
    css`
      ul { padding: 0; list-style: none; }
      li { padding: 6px 0; border-top: 1px solid var(--line); }
      li > :first-child { flex: 1; }
    `,
  ];

  /** The id of the set that a group is being copied from. */
  declare private source: string | undefined;

  override render() {
    return html`<div class="stack">${this.#kept()}<exprism-filter-builder></exprism-filter-builder>${this.#copying()}</div>`;
  }

  #kept() {
    const { session } = this;
    const groups = session.keptGroups;
    if (groups.length === 0)
      return html`<p class="empty">No groups yet. Build one below, or select samples in any figure and keep them.</p>`;
    const colourOf = session.palette.of(groups.map(({ name }) => name));
    const rows = groups.flatMap(({ name, samples }) => samples.map((sample) => [sample, name]));
    const item = ({ name, samples }: Group) => html`<li class="row">
      <span><span class="swatch" style="background:${colourOf(name)}"></span>${name}</span>
      <span class="muted">${counted(samples.length, 'sample')}</span>
      <button class="quiet" aria-label="Select ${name}" @click=${() => session.select(samples, name)}>Select</button>
      <button class="quiet" aria-label="Remove ${name}" @click=${() => session.dropGroup(name)}>Remove</button>
    </li>`;
    return html`<section class="card stack tight">
      <div class="row spread">
        <h2>Kept groups</h2>
        <button class="quiet" @click=${() => downloadTable({ name: 'groups', title: 'Groups', columns: ['sample', 'group'], rows })}>Download</button>
      </div>
      <ul>${groups.map(item)}</ul>
      <div class="row">Compare them in ${followUps.map(([page = '', title]) => html`<button @click=${() => this.#open(page)}>${title}</button>`)}</div>
    </section>`;
  }

  #open(page: string): void {
    this.session.remember(page === 'heatmap' ? 'heatmapGroups' : 'groups', 'kept');
    this.dispatchEvent(new CustomEvent('open-page', { detail: page, bubbles: true, composed: true }));
  }

  #copying() {
    const { session } = this;
    const sets = session.groupSets.filter(({ source }) => source !== 'kept');
    const set = sets.find(({ id }) => id === this.source);
    const groups = set?.groups() ?? [];
    const onSet = (id: string) => {
      this.source = id;
    };
    const onGroup = (name: string) => {
      const group = groups.find((each) => each.name === name);
      if (group)
        session.keepGroup({
          name: set?.source === 'column' ? `${set.label} = ${name}` : name,
          samples: group.samples,
          genes: group.genes,
        });
    };
    return html`<section class="card stack tight">
      <h2>Copy a group</h2>
      <p class="help">To compare groups from different places, such as a bicluster with a clinical subtype, keep them both here.</p>
      <div class="row">
        ${select('Copy from', [['', 'From…'], ...sets.map(({ id, label }): Choice<string> => [id, label])], set?.id ?? '', onSet)}
        ${set ? select('Group to copy', [['', 'Keep…'], ...groups.map(({ name }) => name)], '', onGroup) : ''}
      </div>
    </section>`;
  }
}

define('exprism-groups-view', KeptGroupsView);
