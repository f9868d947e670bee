import { html, nothing, type TemplateResult } from 'lit';
import { catalogue } from '../../engine/generated/catalogue.ts';
import type { Table } from '../../plot/table.ts';
import { cohort } from '../../study/analyses.ts';
import type { CommandStep } from '../../study/session.ts';
import { figureOf } from '../../ui/controls.ts';
import { downloadTable } from '../../ui/files.ts';
import { firmnessFigure, withStability } from '../models/stability.ts';
import { View } from './view.ts';

const resampled = {
  biclusters: { id: 'bicluster-stability', command: 'biclusterStability' },
  contexts: { id: 'context-stability', command: 'contextStability' },
} as const;

type Analysis = CommandStep<keyof typeof resampled>;

/** A view of biclusters or contexts, which can say of each whether it holds up. That takes time, so it waits to be asked. */
export abstract class FindingsView extends View {
  /** The table of findings, with their stability once that is known. */
  protected besideStability(analysis: Analysis, table: Table | undefined): Table | undefined {
    const step = this.#stepFor(analysis);
    const result = this.session.settings[step.id] ? this.session.need(step) : undefined;
    return this.memo('findings', [table, result], () => table && result && withStability(table, result)) ?? table;
  }

  protected stabilityOf(analysis: Analysis, chosen: string): TemplateResult {
    const { session } = this;
    const step = this.#stepFor(analysis);
    if (!session.settings[step.id]) {
      return html`<div class="row">
        <button @click=${() => session.remember(step.id, true)}>Does it hold up?</button>
        <span class="help">Repeats the analysis with samples left out, and adds to the table how often each finding recurs.</span>
      </div>`;
    }
    const stop = () => {
      session.pipeline.remove(step.id);
      session.remember(step.id, false);
    };
    const omit = catalogue[analysis.command].options.map(({ name }) => name);
    return html`<div class="row spread"><h2>Does it hold up?</h2><button class="quiet" @click=${stop}>Stop resampling</button></div>
      ${this.optionsFor(step, { omit })}
      ${this.presenting(step, ({ figures, tables: [, firmness] }, result) => {
        const finding = result.findings.find(({ name }) => name === chosen);
        const figure = this.memo('firmness', [finding], () => finding && firmnessFigure(result, finding));
        return html`<div class="columns">${figureOf(figures[0])}${figureOf(figure)}</div>
          ${firmness ? html`<div><button @click=${() => downloadTable(firmness)}>Save every sample's firmness</button></div>` : nothing}`;
      })}`;
  }

  #stepFor(analysis: Analysis) {
    return {
      ...resampled[analysis.command],
      inputs: { cohort },
      options: { ...this.session.changedOptions(analysis) },
    };
  }
}
