import { html, nothing, type TemplateResult } from 'lit';
import type { Table } from '../../plot/table.ts';
import type { Wanted } from '../../study/definition.ts';
import { withoutAnalysis } from '../../study/edits.ts';
import { figureOf } from '../../ui/controls.ts';
import { downloadTable } from '../../ui/files.ts';
import { View } from '../kit/view.ts';
import { inclusionFigure, withStability } from './stability.ts';

const resampling = { biclusters: 'biclusterStability', contexts: 'contextStability' } as const;

type Finder = Wanted<keyof typeof resampling>;

/** A view of biclusters or contexts, which can say of each whether it holds up. That takes time, so it waits to be asked. */
export abstract class StabilityView extends View {
  /** The table of groups, with their stability once that is known. */
  protected besideStability(finder: Finder, table: Table | undefined): Table | undefined {
    const wanted = this.#resampling(finder);
    const result = this.session.includes(wanted) ? this.session.need(wanted) : undefined;
    return this.memo('findings', [table, result], () => table && result && withStability(table, result)) ?? table;
  }

  protected stabilityOf(finder: Finder, chosen: string): TemplateResult {
    const { session } = this;
    const wanted = this.#resampling(finder);
    if (!session.includes(wanted)) {
      return html`<div class="row">
        <button @click=${() => this.setAnalysis(wanted)}>Does it hold up?</button>
        <span class="help">Repeats the analysis with samples left out, and adds to the table how often each finding recurs.</span>
      </div>`;
    }
    const stop = () => session.edit((study) => withoutAnalysis(study, session.analysisFor(wanted).id));
    return html`<div class="row spread"><h2>Does it hold up?</h2><button class="quiet" @click=${stop}>Stop resampling</button></div>
      ${this.optionsFor(wanted)}
      ${this.presenting(wanted, (shown, result) => {
        const finding = result.findings.find(({ name }) => name === chosen);
        const figure = this.memo('inclusion', [finding], () => finding && inclusionFigure(result, finding));
        const frequencies = shown.table('firmness');
        return html`<div class="columns">${figureOf(shown.figure('recurrence'))}${figureOf(figure)}</div>
          ${frequencies ? html`<div><button @click=${() => downloadTable(frequencies)}>Save every sample's inclusion frequency</button></div>` : nothing}`;
      })}`;
  }

  #resampling(finder: Finder) {
    return { command: resampling[finder.command], follows: this.session.analysisFor(finder).id };
  }
}
