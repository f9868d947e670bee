import { html, nothing } from 'lit';
import type { MethylationResult } from '../../engine/generated/commands.ts';
import { inputFor } from '../../engine/load.ts';
import { clinical, cohort } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { figureOf, selectField, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf, GroupsView, groupsFor } from '../kit/groups-view.ts';
import { profileFigure } from './figures.ts';

class MethylationView extends GroupsView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    if (!session.has('methylation'))
      return emptyOf('Drop a matrix of beta values here, with the manifest that places its probes in genes.');
    const { inputs: groups, options } = groupsFor(set);
    const inputs = {
      methylation: inputFor('methylation'),
      clinical,
      ...groups,
      ...(session.has('prepared') && { cohort }),
      ...(session.has('manifest') && { manifest: inputFor('manifest') }),
    };
    const step = { id: `methylation-${set.id}`, command: 'methylation', inputs, options } as const;
    return html`<div class="stack">
      ${this.optionsFor(step, { before: this.groupChooser(), omit: ['by'] })}
      ${this.presenting(step, ({ figures, tables }, result) => [figureOf(figures[0]), this.#profile(result), tables.map(tableOf)])}
    </div>`;
  }

  #profile({ groups }: MethylationResult) {
    const names = groups.filter(({ regions }) => regions.length > 0).map(({ name }) => name);
    const chosen = this.pick('methylationGroup', names);
    const group = groups.find(({ name }) => name === chosen);
    if (!group) return nothing;
    return html`<div class="fields">${selectField('Samples of', names, chosen, (name) => this.session.remember('methylationGroup', name))}</div>
      ${figureOf(this.memo('profile', [group], () => profileFigure(group)))}`;
  }
}

define('exprism-methylation-view', MethylationView);
