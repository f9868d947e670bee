import { html, nothing } from 'lit';
import type { AssociationResult } from '../../engine/generated/commands.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import '../relate/parts.ts';
import { figureOf, selectField, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import { columnFigure, strongestFirst } from './figures.ts';

const parts = [
  ['associate', 'Groups against features'],
  ['relate', 'Two variables'],
  ['baseline', 'Baseline table'],
] as const;

class AssociateView extends GroupsView {
  override render() {
    const { session } = this;
    const part = session.view.associatePart ?? 'associate';
    return html`<div class="stack">
      ${session.isEmbedded ? nothing : tabs('Clinical features', parts, part, (next) => session.choose('associatePart', next))}
      ${part === 'relate' ? html`<exprism-relate-part></exprism-relate-part>` : part === 'baseline' ? html`<exprism-baseline-part></exprism-baseline-part>` : super.render()}
    </div>`;
  }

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
