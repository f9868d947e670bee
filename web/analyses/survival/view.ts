import { html, nothing } from 'lit';
import type { SurvivalResult } from '../../engine/generated/commands.ts';
import type { Wanted } from '../../study/definition.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { checkbox, figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { OutcomeView } from '../kit/outcome-view.ts';
import type { Shown } from '../kit/shown.ts';
import '../risk/part.ts';
import '../screen/part.ts';
import { parts } from './definition.ts';
import { curvesFigure } from './figures.ts';
import { timesField } from './times-field.ts';

class SurvivalView extends OutcomeView {
  override render() {
    const { session } = this;
    const hasParts = session.has('prepared');
    const part = (hasParts && session.view.survivalPart) || 'curves';
    return html`<div class="stack">
      ${hasParts && !session.isEmbedded ? tabs('Survival', parts, part, (next) => session.choose('survivalPart', next)) : nothing}
      ${part === 'screen' ? html`<exprism-screen-part></exprism-screen-part>` : part === 'risk' ? html`<exprism-risk-part></exprism-risk-part>` : super.render()}
    </div>`;
  }

  protected override omittedOptions(wanted: Wanted): string[] {
    return ['at', 'atUnit', 'focus', ...(this.isNumber(wanted.groups) ? [] : ['cut', 'cutAt'])];
  }

  protected renderFor(set: GroupSet) {
    const wanted = { command: 'survival', groups: set.source } as const;
    return this.withOutcome(wanted, () =>
      this.presenting(wanted, (shown, result) => this.#results(wanted, shown, result)),
    );
  }

  #results(wanted: Wanted, shown: Shown, result: SurvivalResult) {
    const { session } = this;
    const options = this.optionsOf(wanted);
    const intervals = session.view.survivalIntervals !== 'false';
    const chosen = result.groups.findIndex(({ name }) => name === options.focus);
    const focus = result.groups[chosen]?.name;
    const curves = this.memo('curves', [result, intervals], () => curvesFigure(result, focus, intervals));
    const focusOn = (name?: string) => this.setOptions(wanted, { focus: name });
    const choose = ({ detail }: CustomEvent<number>) => focusOn(result.groups[detail]?.name);
    return html`
      <div class="row spread">
        ${checkbox('Confidence intervals', intervals, (on) => session.choose('survivalIntervals', String(on)))}
        ${timesField(result, options, (changes) => this.setOptions(wanted, changes))}
        ${options.focus ? html`<button class="quiet" @click=${() => focusOn()}>Show all groups</button>` : html`<span class="help">Pick a row of the table to see that group against the rest.</span>`}
      </div>
      ${figureOf(curves)}
      ${tableOf(shown.table('survival-at-times'))}
      <exprism-table .table=${shown.table('survival')} .chosen=${chosen} @choose=${choose}></exprism-table>
      ${shown.figures('kaplan-meier').map(figureOf)}${shown.tables('survival', 'survival-at-times').map(tableOf)}`;
  }
}

define('exprism-survival-view', SurvivalView);
