import type { GroupSet } from '../../study/group-sets.ts';
import { selectField } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { OutcomeView } from '../kit/outcome-view.ts';

class CoxView extends OutcomeView {
  protected renderFor(set: GroupSet) {
    const { session } = this;
    const wanted = { command: 'cox', groups: set.source } as const;
    const only = session.analysisFor(wanted).groups?.only;
    const names = 'by' in set.source ? [] : (session.groupsIn(set)?.map(({ name }) => name) ?? []);
    // A choice that has since gone stays listed, so that the error about it makes sense.
    const singles = [...new Set([...names, ...(only ?? [])])].map((name) => [`only ${name}`, `Only ${name}`] as const);
    const choose = (value: string) => {
      const chosen = value === 'all' ? {} : { only: value === 'none' ? [] : [value.slice('only '.length)] };
      this.setAnalysis(wanted, { groups: { ...set.source, ...chosen } });
    };
    const chooser = selectField(
      'Groups in the model',
      [['all', 'All of them'], ...singles, ['none', 'None: only covariates']],
      only ? (only.length > 0 ? `only ${only[0]}` : 'none') : 'all',
      choose,
    );
    return this.withOutcome(wanted, () => this.presenting(wanted), chooser);
  }
}

define('exprism-cox-view', CoxView);
