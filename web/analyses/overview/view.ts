import { css, html, nothing } from 'lit';
import type { Group } from '../../engine/generated/commands.ts';
import type { Step } from '../../engine/pipeline.ts';
import { pages } from '../../shell/pages.ts';
import { clinical, cohort, mainSteps, qualityStep } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { select } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { View } from '../kit/view.ts';
import { cohortMap } from './cohort-map.ts';

const groupsShown = 8;

/** Findings come best first, but a decomposition's groups follow its components, so there size decides. */
function leading({ id }: GroupSet, groups: Group[] = []): Group[] {
  const ranked = id === 'decompose' ? groups.toSorted((a, b) => b.samples.length - a.samples.length) : groups;
  return ranked.slice(0, groupsShown);
}

/** Runs everything with its present options, and shows the findings side by side. */
class OverviewView extends View {
  static override styles = [
    baseStyles,
    css`
      .findings { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr)); gap: 16px; }
      .findings .card { padding-top: 12px; }
    `,
  ];

  override render() {
    const steps = [qualityStep, ...mainSteps(this.session)];
    const outcomes = steps.map((step) => this.shown(step));
    const isSettled = outcomes.every(({ shown, error }) => shown || error);
    const [quality, ...methods] = steps.map((step, index) => this.#finding(step.id, outcomes[index] ?? {}));
    return html`<div class="stack">
      <div class="findings">${methods}</div>
      <div class="findings">${quality}</div>
      ${this.outcome(undefined, isSettled ? this.#together() : undefined)}
    </div>`;
  }

  #finding(pageId: string, { shown, error }: { shown?: { summary: string }; error?: string | undefined }, suffix = '') {
    const title = pages.find(({ id }) => id === pageId)?.title;
    const open = () =>
      this.dispatchEvent(new CustomEvent('open-page', { detail: pageId, bubbles: true, composed: true }));
    const retry = html`<button class="quiet" @click=${() => this.session.retry()}>Run again</button>`;
    return html`<section class="card stack tight">
      <div class="row spread"><h2>${title}${suffix}</h2>
        ${this.session.presets ? nothing : html`<button class="quiet" aria-label="Open ${title}" @click=${open}>Open →</button>`}</div>
      ${error ? html`<p class="caution">${error} ${retry}</p>` : html`<p class=${shown ? '' : 'muted'}>${shown?.summary ?? 'Working…'}</p>`}
    </section>`;
  }

  #together() {
    const { session } = this;
    const found = session.groupSets.filter((set) => set.source === 'analysis' && set.groups()?.length);
    const [first] = found;
    if (!first) return nothing;
    const groupings = found.map((set) => ({ name: set.label, groups: set.input() }));
    const agreement = { id: 'agreement', command: 'agreement', inputs: { clinical, groupings } } as const;
    return html`
      ${this.#map(found)}
      ${this.#followUps(first)}
      ${found.length < 2 ? nothing : html`<h2>Where the methods agree</h2>${this.presenting(agreement, ({ tables }) => tables.filter(({ rows }) => rows.length > 0).map((table) => html`<exprism-table .table=${table} page-size="6"></exprism-table>`))}`}`;
  }

  #map(found: GroupSet[]) {
    const { session } = this;
    const columns = session.groupSets.filter(({ source }) => source !== 'analysis');
    const likely = columns.find(({ label }) => /pam50|subtype|class|type/i.test(label)) ?? columns[0];
    const beside = columns.find(({ id }) => id === session.settings.overviewColumn) ?? likely;
    const sets = [...(beside ? [beside] : []), ...found];
    const groups = sets.map((set) => set.groups());
    const samples = session.need({
      id: this.ownId('samples'),
      command: 'slice',
      inputs: { cohort, genes: [] },
    })?.samples;
    const figure = this.memo('map', [samples, ...groups], () => {
      const bands = sets.map((set, index) => ({
        title: set.label,
        groups: set === beside ? (groups[index] ?? []) : leading(set, groups[index]),
      }));
      return samples && groups.every(Boolean) ? cohortMap(samples, bands) : undefined;
    });
    const choices = columns.map(({ id, label }) => [id, `Beside ${label}`] as const);
    return html`<div aria-busy=${!figure}><exprism-figure .figure=${figure}>
      ${beside ? select('Clinical column', choices, beside.id, (id) => session.remember('overviewColumn', id)) : nothing}
    </exprism-figure></div>`;
  }

  /** The same steps as the pages of these names run, where the clinical data allow them. */
  #followUps(set: GroupSet) {
    const { session } = this;
    if (session.columns.length === 0) return nothing;
    const endpoints = session.need({
      id: this.ownId('endpoints'),
      command: 'endpoints',
      inputs: { clinical },
    })?.endpoints;
    const commands = endpoints?.length ? (['associate', 'survival'] as const) : (['associate'] as const);
    const stepOf = (command: (typeof commands)[number]): Step => ({
      id: `${command}-${set.id}`,
      command,
      inputs: { clinical, groups: set.input() },
    });
    return html`<div class="findings">${commands.map((command) => this.#finding(command, this.shown(stepOf(command)), ` of the ${set.label.toLowerCase()}`))}</div>`;
  }
}

define('exprism-overview-view', OverviewView);
