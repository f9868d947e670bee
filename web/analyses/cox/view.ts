import { html, nothing } from 'lit';
import type { Wanted } from '../../study/definition.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { selectField, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { OutcomeView } from '../kit/outcome-view.ts';

const parts = [
  ['cox', 'Survival'],
  ['response', 'Response (logistic)'],
] as const;

class CoxView extends OutcomeView {
  protected override omittedOptions(wanted: Wanted): string[] {
    return this.isNumber(wanted.groups) ? [] : ['cut', 'cutAt'];
  }

  protected renderFor(set: GroupSet) {
    const { session } = this;
    const command = session.view.coxPart === 'response' ? 'response' : 'cox';
    const wanted = { command, groups: set.source } as const;
    const chooser = this.#inModel(wanted, set);
    const content =
      command === 'cox'
        ? this.withOutcome(wanted, () => this.presenting(wanted), chooser)
        : [this.optionsFor(wanted, { before: [this.groupChooser(), chooser], omit: ['by'] }), this.presenting(wanted)];
    return html`<div class="stack">
      ${session.isEmbedded ? nothing : tabs('Outcome of the model', parts, command, (next) => session.choose('coxPart', next))}
      ${content}
    </div>`;
  }

  #inModel(wanted: Wanted, set: GroupSet) {
    const { session } = this;
    const only = session.analysisFor(wanted).groups?.only;
    const names = 'by' in set.source ? [] : (session.groupsIn(set)?.map(({ name }) => name) ?? []);
    // A choice that has since gone stays listed, so that the error about it makes sense.
    const singles = [...new Set([...names, ...(only ?? [])])].map((name) => [`only ${name}`, `Only ${name}`] as const);
    const choose = (value: string) => {
      const chosen = value === 'all' ? {} : { only: value === 'none' ? [] : [value.slice('only '.length)] };
      this.setAnalysis(wanted, { groups: { ...set.source, ...chosen } });
    };
    return selectField(
      'Groups in the model',
      [['all', 'by' in set.source ? set.label : 'All of them'], ...singles, ['none', 'None: only covariates']],
      only ? (only.length > 0 ? `only ${only[0]}` : 'none') : 'all',
      choose,
    );
  }
}

define('exprism-cox-view', CoxView);
