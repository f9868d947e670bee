import { html, nothing } from 'lit';
import type { MethylationResult } from '../../engine/generated/commands.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { figureOf, selectField, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import { profileFigure } from './figures.ts';

class MethylationView extends GroupsView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    if (!session.has('methylation'))
      return emptyOf('Drop a matrix of beta values here, with the manifest that places its probes in genes.');
    const wanted = { command: 'methylation', groups: set.source } as const;
    return html`<div class="stack">
      ${this.optionsFor(wanted, { before: this.groupChooser(), omit: ['by'] })}
      ${this.presenting(wanted, (shown, result) => [figureOf(shown.figure('methylation-by-region')), this.#profile(result), shown.tables().map(tableOf)])}
    </div>`;
  }

  #profile({ groups }: MethylationResult) {
    const names = groups.filter(({ regions }) => regions.length > 0).map(({ name }) => name);
    const chosen = this.pick('methylationGroup', names);
    const group = groups.find(({ name }) => name === chosen);
    if (!group) return nothing;
    return html`<div class="fields">${selectField('Samples of', names, chosen, (name) => this.session.choose('methylationGroup', name))}</div>
      ${figureOf(this.memo('profile', [group], () => profileFigure(group)))}`;
  }
}

define('exprism-methylation-view', MethylationView);
