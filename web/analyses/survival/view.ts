import { html } from 'lit';
import type { SurvivalResult } from '../../engine/generated/commands.ts';
import { clinical } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { checkbox, figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { groupsFor } from '../kit/groups-view.ts';
import { OutcomeView } from '../kit/outcome-view.ts';
import type { Shown } from '../kit/view.ts';
import { curvesFigure } from './figures.ts';

class SurvivalView extends OutcomeView {
  protected renderFor(set: GroupSet) {
    const { inputs, options } = groupsFor(set);
    const base = { id: `survival-${set.id}`, command: 'survival', inputs: { clinical, ...inputs }, options } as const;
    return this.withOutcome<'survival'>(base, (step) =>
      this.presenting(step, (shown, result) => this.#results(step.id, shown, result)),
    );
  }

  #results(id: string, { figures, tables: [table, ...tables] }: Shown, result: SurvivalResult) {
    const { session } = this;
    const intervals = session.settings.survivalIntervals !== false;
    const options = session.overrides[id]?.options;
    const chosen = result.groups.findIndex(({ name }) => name === options?.focus);
    const focus = result.groups[chosen]?.name;
    const curves = this.memo('curves', [result, intervals], () => curvesFigure(result, focus, intervals));
    const focusOn = (name?: string) => session.change(id, { options: { ...options, focus: name } });
    const choose = ({ detail }: CustomEvent<number>) => focusOn(result.groups[detail]?.name);
    return html`
      <div class="row spread">
        ${checkbox('Confidence intervals', intervals, (on) => session.remember('survivalIntervals', on))}
        ${focus ? html`<button class="quiet" @click=${() => focusOn()}>Show all groups</button>` : html`<span class="help">Pick a row of the table to see that group against the rest.</span>`}
      </div>
      ${figureOf(curves)}
      <exprism-table .table=${table} .chosen=${chosen} @choose=${choose}></exprism-table>
      ${figureOf(figures[1])}${tables.map(tableOf)}`;
  }
}

define('exprism-survival-view', SurvivalView);
