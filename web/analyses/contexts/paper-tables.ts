// The two tables of the context paper, which tie contexts to the clinic.
import { html } from 'lit';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import { View } from '../kit/view.ts';
import { contexts } from './definition.ts';

class ContextSummary extends View {
  override render() {
    const { session } = this;
    if (session.columns.length === 0 && session.lackOf({ command: 'subtypes' })) {
      return emptyOf('Drop a clinical table, or subtype centroids, to see what each context is enriched in.');
    }
    const wanted = { command: 'contextSummary', groups: { analysis: session.analysisFor(contexts).id } } as const;
    return html`<div class="stack">
      ${this.presenting(wanted, (shown) => [shown.tables().map(tableOf), shown.figures().map(figureOf)])}
      ${this.optionsFor(wanted, { omit: ['by'] })}
    </div>`;
  }
}

class ContextSurvival extends View {
  override render() {
    const { session } = this;
    if (!session.hasOutcome)
      return emptyOf('Drop a clinical table with survival times, or choose its time and event columns under Survival.');
    const wanted = { command: 'survival', groups: { analysis: session.analysisFor(contexts).id } } as const;
    return this.presenting(wanted, (shown) => [
      tableOf(shown.table('survival')),
      figureOf(shown.figure('kaplan-meier')),
    ]);
  }
}

define('exprism-context-summary', ContextSummary);
define('exprism-context-survival', ContextSurvival);
