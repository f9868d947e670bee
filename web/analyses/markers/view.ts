import { css, html, noChange } from 'lit';
import type { Commands, Markers } from '../../engine/generated/commands.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import type { Request } from '../../study/session.ts';
import { errorOf, figureOf, selectField, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';

export class MarkersView extends GroupsView {
  static override styles = [baseStyles, css`input[type='search'] { width: 170px; }`];

  protected override renderFor(set: GroupSet) {
    const { session } = this;
    const wanted = { command: 'markers', groups: set.source } as const;
    const changed: Commands['markers']['options'] = this.optionsOf(wanted);
    const names = session.groupsIn(set)?.map(({ name }) => name);
    const [group, against] = [changed.group ?? names?.[0], changed.against ?? ''];
    // A choice that has since gone stays listed, so that the error about it makes sense.
    const offered = [...new Set([...(names ?? []), group ?? '', against])].filter(Boolean);
    const compare = (first: string | undefined, second: string) =>
      this.setOptions(wanted, { group: first, against: second && second !== first ? second : undefined });
    const before = html`
      ${this.groupChooser()}
      ${selectField('Group', offered, group, (name) => compare(name, against), 'The group whose markers are wanted.')}
      ${selectField('Against', [['', 'Everyone else'], ...offered.filter((name) => name !== group)], against, (name) => compare(group, name), 'The group to compare it with.')}`;
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before, omit: ['by', 'group', 'against', ...('analysis' in set.source ? ['fdr'] : [])] })}
      ${names?.length === 0 ? emptyOf(`${set.label}: no groups were found.`) : this.presenting(wanted, (shown, result) => this.#findings(shown, result, set))}
    </div>`;
  }

  #findings(shown: Shown, result: Markers, set: GroupSet) {
    const chosen = { command: 'geneByGroup', groups: set.source } as const;
    const typedGene = this.optionsOf(chosen).gene;
    const gene = String(typedGene || result.genes[0]);
    // Until the user picks a gene, the strongest is shown without becoming part of the study.
    const plotted = typedGene ? chosen : { ...chosen, id: this.ownId('gene'), options: { gene } };
    const choose = (name: string | undefined) => name && this.setOptions(chosen, { gene: name });
    // Plot keeps the point under the pointer as its SVG's `value`.
    const onDrawn = ({ detail }: CustomEvent<SVGSVGElement>) => {
      const plot = detail.querySelector<SVGSVGElement & { value?: { gene: string } }>('svg');
      plot?.addEventListener('click', () => choose(plot.value?.gene));
    };
    return html`
      <div class="columns"><exprism-figure .figure=${shown.figure('markers-volcano')} @drawn=${onDrawn}></exprism-figure>${this.#gene(gene, plotted, choose)}</div>
      <exprism-table .table=${shown.table('markers')} .chosen=${result.genes.indexOf(gene)} @choose=${(event: CustomEvent<number>) => choose(result.genes[event.detail])}></exprism-table>
      ${figureOf(shown.figure('markers-heatmap'))}`;
  }

  #gene(gene: string, plotted: Request<'geneByGroup'>, choose: (gene: string) => void) {
    const { shown, error } = this.shown(plotted);
    const figure = this.memo('gene', [shown], () =>
      shown
        ?.figures()
        .map((each) => ({ ...each, caption: `${shown.summary} ${each.caption}` }))
        .at(0),
    );
    const search = html`<input type="search" aria-label="Gene to show" placeholder="Any gene" autocomplete="off" .value=${gene}
      @change=${(event: Event) => choose(typed(event).trim())}>`;
    if (error) return html`<div class="card stack tight">${search}${errorOf(error.message)}</div>`;
    return html`<exprism-figure .figure=${figure ?? noChange} aria-busy=${!shown}>${search}</exprism-figure>`;
  }
}

define('exprism-markers-view', MarkersView);
