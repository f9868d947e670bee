// Two tabs of the page of clinical features.
import { html } from 'lit';
import type { GroupSet } from '../../study/group-sets.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';

const relation = { command: 'relate' } as const;

class RelatePart extends View {
  override render() {
    return html`<div class="stack">
      ${this.optionsFor(relation)}
      ${this.session.lackOf(relation) ? emptyOf('Choose two variables: genes, signatures, activities or clinical columns.') : this.presenting(relation)}
    </div>`;
  }
}

class BaselinePart extends GroupsView {
  protected renderFor(set: GroupSet) {
    const wanted = { command: 'baseline', groups: set.source } as const;
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before: this.groupChooser(), omit: ['by'] })}
      ${this.presenting(wanted, (shown) => html`<exprism-table page-size="200" .table=${shown.table('baseline')}></exprism-table>`)}
    </div>`;
  }
}

define('exprism-relate-part', RelatePart);
define('exprism-baseline-part', BaselinePart);
