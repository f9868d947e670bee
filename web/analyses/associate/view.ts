import { html, nothing } from 'lit';
import type { AssociationResult } from '../../engine/generated/commands.ts';
import { clinical } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { figureOf, selectField, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView, groupsFor } from '../kit/groups-view.ts';
import { columnFigure, strongestFirst } from './figures.ts';

class AssociateView extends GroupsView {
  protected renderFor(set: GroupSet) {
    if (this.session.columns.length === 0) return emptyOf('Drop a clinical table here to test groups against it.');
    const { inputs, options } = groupsFor(set);
    const step = { id: `associate-${set.id}`, command: 'associate', inputs: { clinical, ...inputs }, options } as const;
    return html`<div class="stack">
      ${this.optionsFor(step, { before: this.groupChooser(), omit: ['by'] })}
      ${this.presenting(step, ({ figures, tables }, result) => [figureOf(figures[0]), tableOf(tables[0]), this.#column(result), tables.slice(1).map(tableOf)])}
    </div>`;
  }

  #column(result: AssociationResult) {
    const names = strongestFirst(result).map(({ name }) => name);
    const chosen = this.pick('associateColumn', names);
    const column = result.columns.find(({ name }) => name === chosen);
    if (!column) return nothing;
    return html`<div class="fields">${selectField('Cross-table with', names, chosen, (name) => this.session.remember('associateColumn', name))}</div>
      ${figureOf(this.memo('column', [column], () => columnFigure(result, column)))}`;
  }
}

define('exprism-associate-view', AssociateView);
