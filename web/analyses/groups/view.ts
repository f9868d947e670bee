import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Group } from '../../engine/generated/commands.ts';
import { counted, slug } from '../../plot/words.ts';
import { groupsId } from '../../study/analyses.ts';
import { withGroup, withGroupRenamed, withoutGroup } from '../../study/kept-groups.ts';
import { type Choice, select, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { downloadTable } from '../../ui/files.ts';
import { baseStyles } from '../../ui/styles.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';
import './filter-builder.ts';

const followUps = [
  ['survival', 'Survival'],
  ['markers', 'Marker genes'],
  ['heatmap', 'Heatmap'],
] as const;

export class KeptGroupsView extends View {
  static override properties = { source: { state: true } };
  static override styles = [
    baseStyles,
    css`
      ul { padding: 0; list-style: none; }
      li { padding: 4px 0; border-top: 1px solid var(--line); }
      li .swatch { margin: 0; }
      li input[type='text'] { flex: 1; min-width: 120px; border-color: transparent; }
      li input[type='text']:hover { border-color: var(--line); }
    `,
  ];

  /** The id of the set that a group is being copied from. */
  declare private source: string | undefined;

  override render() {
    const sets = this.session.study.kept ?? [];
    return html`<div class="stack">
      ${sets.length === 0 ? emptyOf('No groups yet. Build one below, or select samples in any figure and keep them.') : sets.map(({ label, groups }) => this.#kept(label, groups))}
      <exprism-filter-builder></exprism-filter-builder>${this.#copying()}</div>`;
  }

  #kept(label: string, groups: Group[]) {
    const { session } = this;
    const colourOf = this.palette.of(groups.map(({ name }) => name));
    const rows = groups.flatMap(({ name, samples }) => samples.map((sample) => [sample, name]));
    const rename = (name: string, wanted: string) =>
      wanted
        ? session.edit((study) => withGroupRenamed(study, session.methods, label, name, wanted))
        : this.requestUpdate();
    const item = ({ name, samples }: Group) => html`<li class="row">
      <span class="swatch" style="background:${colourOf(name)}"></span>
      <input type="text" aria-label="Rename ${name}" title="Type to rename" .value=${live(name)} @change=${(event: Event) => rename(name, typed(event).trim())}>
      <span class="muted">${counted(samples.length, 'sample')}</span>
      <button class="quiet" aria-label="Select ${name}" @click=${() => session.select(samples, name)}>Select</button>
      <button class="quiet" aria-label="Remove ${name}" @click=${() => session.edit((study) => withoutGroup(study, session.methods, label, name))}>Remove</button>
    </li>`;
    return html`<section class="card stack tight" aria-label=${label}>
      <div class="row spread">
        <h2>${label}</h2>
        <button class="quiet" @click=${() => downloadTable({ name: slug(label), title: label, columns: ['sample', 'group'], rows })}>Download</button>
      </div>
      <ul>${groups.map(item)}</ul>
      <div class="row">Compare them in ${followUps.map(([page, title]) => html`<button @click=${() => this.#compare(label, page)}>${title}</button>`)}</div>
    </section>`;
  }

  #compare(kept: string, page: string): void {
    if (page === 'heatmap') this.setAnalysis({ command: 'heatmap' }, { groups: { kept } });
    else this.session.choose('groups', groupsId({ kept }));
    this.openPage(page);
  }

  #copying() {
    const { session } = this;
    const sets = session.groupSets.filter(({ id }) => id !== 'kept');
    const set = sets.find(({ id }) => id === this.source);
    const groups = (set && session.groupsIn(set)) ?? [];
    const onSet = (id: string) => {
      this.source = id;
    };
    const onGroup = (chosen: string) => {
      const group = groups.find(({ name }) => name === chosen);
      const name = set && 'by' in set.source ? `${set.label} = ${chosen}` : chosen;
      if (group) void session.edit((study) => withGroup(study, { ...group, name }));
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
