import { css, html, noChange } from 'lit';
import type { Commands, Markers } from '../../engine/generated/commands.ts';
import { cohort } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { errorOf, figureOf, selectField, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { emptyOf, GroupsView, groupsFor } from '../kit/groups-view.ts';
import type { Shown } from '../kit/view.ts';

export class MarkersView extends GroupsView {
  static override styles = [baseStyles, css`input[type='search'] { width: 170px; }`];

  protected override renderFor(set: GroupSet) {
    const { session } = this;
    const { inputs, options } = groupsFor(set);
    const step = { id: `markers-${set.id}`, command: 'markers', inputs: { cohort, ...inputs }, options } as const;
    const changed: Commands['markers']['options'] = session.changedOptions(step) ?? {};
    const names = set.groups()?.map(({ name }) => name);
    const [group, against] = [changed.group ?? names?.[0], changed.against ?? ''];
    // A choice that has since gone stays listed, so that the error about it makes sense.
    const offered = [...new Set([...(names ?? []), group ?? '', against])].filter(Boolean);
    const compare = (first: string | undefined, second: string) =>
      session.change(step.id, {
        options: { ...changed, group: first, against: second && second !== first ? second : undefined },
      });
    const before = html`
      ${this.groupChooser()}
      ${selectField('Group', offered, group, (name) => compare(name, against), 'The group whose markers are wanted.')}
      ${selectField('Against', [['', 'Everyone else'], ...offered.filter((name) => name !== group)], against, (name) => compare(group, name), 'The group to compare it with.')}`;
    return html`<div class="stack">
      ${this.optionsFor(step, { before, omit: ['by', 'group', 'against'] })}
      ${names?.length === 0 ? emptyOf(`${set.label}: no groups were found.`) : this.presenting(step, (shown, result) => this.#findings(shown, result, set))}
    </div>`;
  }

  #findings({ figures, tables }: Shown, result: Markers, set: GroupSet) {
    const { session } = this;
    const gene = String(session.settings.markerGene || result.genes[0]);
    const choose = (name: unknown) => name && session.remember('markerGene', name);
    // Plot keeps the point under the pointer as its SVG's `value`.
    const onDrawn = ({ detail }: CustomEvent<SVGSVGElement>) => {
      const plot = detail.querySelector<SVGSVGElement & { value?: { gene: string } }>('svg');
      plot?.addEventListener('click', () => choose(plot.value?.gene));
    };
    return html`
      <div class="columns"><exprism-figure .figure=${figures[0]} @drawn=${onDrawn}></exprism-figure>${this.#gene(gene, set)}</div>
      <exprism-table .table=${tables[0]} .chosen=${result.genes.indexOf(gene)} @choose=${(event: CustomEvent<number>) => choose(result.genes[event.detail])}></exprism-table>
      ${figureOf(figures[1])}`;
  }

  #gene(gene: string, set: GroupSet) {
    const { inputs, options } = groupsFor(set);
    const { shown, error } = this.shown({
      id: 'gene-by-group',
      command: 'geneByGroup',
      inputs: { cohort, ...inputs },
      options: { ...options, gene },
    });
    const figure = this.memo(
      'gene',
      [shown],
      () => shown?.figures[0] && { ...shown.figures[0], caption: `${shown.summary} ${shown.figures[0].caption}` },
    );
    const search = html`<input type="search" aria-label="Gene to show" placeholder="Any gene" autocomplete="off" .value=${gene}
      @change=${(event: Event) => this.session.remember('markerGene', typed(event).trim())}>`;
    if (error) return html`<div class="card stack tight">${search}${errorOf(error)}</div>`;
    return html`<exprism-figure .figure=${figure ?? noChange} aria-busy=${!shown}>${search}</exprism-figure>`;
  }
}

define('exprism-markers-view', MarkersView);
