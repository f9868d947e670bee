import { css, html, nothing } from 'lit';
import type { Finding, Findings } from '../../engine/generated/commands.ts';
import { ratioText } from '../../plot/forest-plot.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { counted, listed, number, percent } from '../../plot/words.ts';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../kit/group-heatmap.ts';
import { View } from '../kit/view.ts';
import { cardStyles, kindLabel } from './cards.ts';
import { findings as analysis } from './definition.ts';
import { withFindingName } from './renaming.ts';
import { scoreFigure } from './score-figure.ts';
import { evidenceTable, geneTable, linkTable, sourceTable } from './tables.ts';
import { capitalised, descriptionOf, shapeWords, stabilityWord } from './words.ts';

/** The key under which each method's page keeps its chosen row. */
const sourcePages = { biclusters: 'bicluster', contexts: 'context', activities: undefined } as const;

/** All that is known about one finding. */
class FindingView extends View {
  static override properties = {
    finding: { attribute: false },
    result: { attribute: false },
    isRenaming: { state: true },
  };
  static override styles = [
    baseStyles,
    cardStyles,
    css`
      .title { font-size: 22px; }
      .facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 160px), 1fr)); gap: 12px 24px; }
      dt { color: var(--muted); font-size: 12.5px; }
      dd b { display: block; font-size: 16px; font-weight: 650; }
      form input { width: 22em; }
    `,
  ];

  declare finding: Finding;
  declare result: Findings;
  declare private isRenaming: boolean | undefined;

  override render() {
    const { finding, result, session } = this;
    const parts = this.memo('parts', [finding], () => ({
      scores: scoreFigure(finding, result.samples),
      links: finding.associations.length > 0 ? linkTable([finding]) : undefined,
      evidence: finding.naming.evidence.length > 0 ? evidenceTable([finding]) : undefined,
      sources: sourceTable([finding]),
      genes: geneTable([finding]),
    }));
    const openSource = ({ detail }: CustomEvent<number>) => {
      const { method, name } = finding.sources[detail] ?? {};
      const key = method && sourcePages[method];
      if (!key || !name || session.isEmbedded) return;
      session.choose(key, name);
      this.openPage(method);
    };
    return html`<div class="stack">
      ${this.#steps()}
      <div class="row spread">
        <div>${kindLabel(finding)}${this.isRenaming ? this.#nameForm() : this.#name()}</div>
        <button @click=${() => session.select(finding.samples, finding.name)}>Select its samples</button>
      </div>
      <p class="finding">${descriptionOf(finding, result.samples.length)}</p>
      ${finding.naming.caution ? html`<p class="caution">${finding.naming.caution}</p>` : nothing}
      ${this.#facts()}
      <div class="columns">${figureOf(parts.scores)}${this.#survival()}</div>
      ${tableOf(parts.links)}
      <exprism-group-heatmap .group=${finding}></exprism-group-heatmap>
      ${tableOf(parts.evidence)}
      <div class="columns">
        <exprism-table .table=${parts.sources} .chosen=${-1} @choose=${openSource}></exprism-table>
        ${tableOf(parts.genes)}
      </div>
    </div>`;
  }

  #steps() {
    const { findings } = this.result;
    const place = findings.indexOf(this.finding);
    const go = (target: Finding | undefined) => () => {
      this.isRenaming = false;
      this.session.choose('finding', target?.naming.name ?? '');
    };
    const [previous, next] = [findings[place - 1], findings[place + 1]];
    return html`<div class="row spread">
      <button class="quiet" @click=${go(undefined)}>← All findings</button>
      <span class="row help">
        <button class="quiet" ?disabled=${!previous} @click=${go(previous)}>Previous</button>
        ${place + 1} of ${findings.length}
        <button class="quiet" ?disabled=${!next} @click=${go(next)}>Next</button>
      </span>
    </div>`;
  }

  #name() {
    const { name, naming } = this.finding;
    const start = async () => {
      this.isRenaming = true;
      await this.updateComplete;
      this.renderRoot.querySelector('input')?.select();
    };
    return html`<div class="row">
      <h2 class="title">${name}</h2>
      ${name === naming.name ? nothing : html`<span class="muted">found as ${naming.name}</span>`}
      <button class="quiet" @click=${start}>Rename</button>
    </div>`;
  }

  #nameForm() {
    const { finding, result, session } = this;
    const stop = () => {
      this.isRenaming = false;
    };
    const check = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const isTaken = result.findings.some((other) => other !== finding && other.name === input.value.trim());
      input.setCustomValidity(isTaken ? 'Another finding has this name.' : '');
    };
    const save = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = this.renderRoot.querySelector('input')?.value.trim() ?? '';
      stop();
      if (typed !== finding.name) void session.edit((study) => withFindingName(study, finding, typed));
    };
    return html`<form class="row" @submit=${save} @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && stop()}>
      <input aria-label="Name of the finding" maxlength="80" .value=${finding.name} placeholder=${finding.naming.name} @input=${check}>
      <button class="primary">Save</button>
      <button type="button" class="quiet" @click=${stop}>Cancel</button>
    </form>`;
  }

  #facts() {
    const { samples, shape, stability, methods, sources, survival } = this.finding;
    const fact = (term: string, value: string, help: string) =>
      html`<div><dt>${term}</dt><dd><b>${value}</b><span class="help">${help}</span></dd></div>`;
    return html`<dl class="card facts">
      ${fact('Samples', number(samples.length), `${percent(samples.length / this.result.samples.length)} of the cohort`)}
      ${fact('Shape', shapeWords[shape], shape === 'split' ? 'Two groups, with a gap' : 'No clear gap was shown')}
      ${fact('Stability', stability.toFixed(2), `${capitalised(stabilityWord(stability))} in held-out samples`)}
      ${fact('Found by', capitalised(listed(methods)), `${counted(sources.length - 1, 'variant')} folded under it`)}
      ${survival ? fact('Hazard ratio per SD', ratioText(survival.hazard), `${this.result.outcome?.label}, ${pIs(survival.q, 'FDR')}`) : nothing}
    </dl>`;
  }

  #survival() {
    const { session, finding, result } = this;
    if (!result.outcome) return nothing;
    const groups = { analysis: session.analysisFor(analysis).id, only: [finding.name] };
    const { shown, error } = this.shown({ id: this.ownId('survival'), command: 'survival', groups });
    return this.outcome(error, shown && figureOf(shown.figures()[0]));
  }
}

define('exprism-finding', FindingView);
