import { from, isReference } from '../../engine/pipeline.ts';
import { clinical } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { selectField } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { groupsFor } from '../kit/groups-view.ts';
import { OutcomeView } from '../kit/outcome-view.ts';

/** More groups than this in one model leave few events for each, so the view starts with the first alone. */
const mostTogether = 8;

class CoxView extends OutcomeView {
  protected renderFor(set: GroupSet) {
    const groups = set.source === 'column' ? [] : set.groups();
    const singles = (groups ?? []).map(({ name }, index) => [String(index), `Only ${name}`] as const);
    const all = ['all', 'All of them'] as const;
    const choices = [
      ...(singles.length > mostTogether ? [...singles, all] : [all, ...singles]),
      ['none', 'None: only covariates'] as const,
    ];
    const key = `cox-${set.id}`;
    const chosen = this.pick(
      key,
      choices.map(([id]) => id),
    );
    const base = { id: key, command: 'cox', ...this.#terms(set, chosen) } as const;
    const chooser = selectField('Groups in the model', choices, chosen, (id) => this.session.remember(key, id));
    return this.withOutcome<'cox'>(base, (step) => this.presenting(step), chooser);
  }

  #terms(set: GroupSet, chosen = 'all') {
    const { inputs, options } = groupsFor(chosen === 'none' ? undefined : set);
    if (chosen === 'all' || chosen === 'none') return { inputs: { clinical, ...inputs }, options };
    const groups = set.input();
    return { inputs: { clinical, groups: [isReference(groups) ? from(groups.from, chosen) : groups[Number(chosen)]] } };
  }
}

define('exprism-cox-view', CoxView);
