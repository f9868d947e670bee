// The two tables of the context paper, which tie contexts to the clinic.
import { html } from 'lit';
import { from } from '../../engine/pipeline.ts';
import { clinical, contextsStep } from '../../study/analyses.ts';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';

const groups = from(contextsStep.id, 'contexts');

class ContextSummary extends View {
  override render() {
    const { session } = this;
    const called = session.groupSets.find(({ id }) => id === 'subtypes');
    // Subtypes join the table once they are called; a refusal to call them should not hide the rest.
    const subtypes = called?.groups() ? { subtypes: called.input() } : undefined;
    if (session.columns.length === 0 && !subtypes) {
      return emptyOf('Drop a clinical table, or subtype centroids, to see what each context is enriched in.');
    }
    const step = {
      id: 'context-summary',
      command: 'contextSummary',
      inputs: { clinical, groups, ...subtypes },
    } as const;
    return html`<div class="stack">
      ${this.presenting(step, ({ tables, figures }) => [tables.map(tableOf), figures.map(figureOf)])}
      ${this.optionsFor(step, { omit: ['by'] })}
    </div>`;
  }
}

class ContextSurvival extends View {
  override render() {
    const options = { ...(this.session.settings.outcome as object | undefined) };
    const survival = { id: 'survival-contexts', command: 'survival', inputs: { clinical, groups }, options } as const;
    return this.when({ id: this.ownId('endpoints'), command: 'endpoints', inputs: { clinical } }, ({ endpoints }) =>
      endpoints.length > 0 || this.session.settings.outcome
        ? this.presenting(survival, ({ tables, figures }) => [tableOf(tables[0]), figureOf(figures[0])])
        : emptyOf('Drop a clinical table with survival times, or choose its time and event columns under Survival.'),
    );
  }
}

define('exprism-context-summary', ContextSummary);
define('exprism-context-survival', ContextSurvival);
