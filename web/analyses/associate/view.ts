import { html, nothing } from 'lit';
import type { AssociationResult } from '../../engine/generated/commands.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { figureOf, selectField, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import { columnFigure, strongestFirst } from './figures.ts';

class AssociateView extends GroupsView {
  protected renderFor(set: GroupSet) {
    if (this.session.columns.length === 0) return emptyOf('Drop a clinical table here to test groups against it.');
    const wanted = { command: 'associate', groups: set.source } as const;
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before: this.groupChooser(), omit: ['by'] })}
      ${this.presenting(wanted, (shown, result) => [figureOf(shown.figure('clinical-overview')), tableOf(shown.table('clinical-summary')), this.#column(result), shown.tables('clinical-summary').map(tableOf)])}
    </div>`;
  }

  #column(result: AssociationResult) {
    const names = strongestFirst(result).map(({ name }) => name);
    const chosen = this.pick('associateColumn', names);
    const column = result.columns.find(({ name }) => name === chosen);
    if (!column) return nothing;
    return html`<div class="fields">${selectField('Cross-table with', names, chosen, (name) => this.session.choose('associateColumn', name))}</div>
      ${figureOf(this.memo('column', [column], () => columnFigure(result, column)))}`;
  }
}

define('exprism-associate-view', AssociateView);
