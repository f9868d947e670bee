import { css, html, nothing } from 'lit';
import type { ExprismError } from '../../engine/errors.ts';
import type { Group } from '../../engine/generated/commands.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { groupFinders } from '../../study/group-sets.ts';
import { select } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { pages } from '../definitions.ts';
import { problemOf } from '../kit/problem.ts';
import { View } from '../kit/view.ts';
import { cohortMap } from './cohort-map.ts';
import { agreement, leadingGroups } from './definition.ts';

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
    const { session } = this;
    const commands = ['quality' as const, ...groupFinders(session.methods)].filter(
      (command) => !session.lackOf({ command }),
    );
    const outcomes = commands.map((command) => this.shown({ command }));
    const isSettled = outcomes.every(({ shown, error }) => shown || error);
    const [quality, ...methods] = commands.map((command, index) => this.#finding(command, outcomes[index] ?? {}));
    return html`<div class="stack">
      <div class="findings">${methods}</div>
      <div class="findings">${quality}</div>
      ${this.outcome(undefined, isSettled ? this.#together() : undefined)}
    </div>`;
  }

  #finding(pageId: string, { shown, error }: { shown?: { summary: string }; error?: ExprismError }, suffix = '') {
    const title = pages.find(({ id }) => id === pageId)?.title;
    const open = () => this.openPage(pageId);
    const retry = html`<button class="quiet" @click=${() => this.session.retry()}>Run again</button>`;
    return html`<section class="card stack tight">
      <div class="row spread"><h2>${title}${suffix}</h2>
        ${this.session.isEmbedded ? nothing : html`<button class="quiet" aria-label="Open ${title}" @click=${open}>Open →</button>`}</div>
      ${error?.question ? problemOf(this.session, error) : error ? html`<p class="caution">${error.message} ${retry}</p>` : html`<p class=${shown ? '' : 'muted'}>${shown?.summary ?? 'Working…'}</p>`}
    </section>`;
  }

  #together() {
    const { session } = this;
    const found = session.groupSets.filter((set) => 'analysis' in set.source && session.groupsIn(set)?.length);
    if (found.length === 0) return nothing;
    return html`
      ${this.#map(found)}
      ${this.#followUps()}
      ${
        found.length < 2
          ? nothing
          : html`<h2>Where the methods agree</h2>${this.presenting(agreement, (shown) =>
              shown
                .tables()
                .filter(({ rows }) => rows.length > 0)
                .map((table) => html`<exprism-table .table=${table} page-size="6"></exprism-table>`),
            )}`
      }`;
  }

  #map(found: GroupSet[]) {
    const { session } = this;
    const columns = session.groupSets.filter(({ source }) => !('analysis' in source));
    const likely = columns.find(({ label }) => /pam50|subtype|class|type/i.test(label)) ?? columns[0];
    const beside = columns.find(({ id }) => id === session.view.overviewColumn) ?? likely;
    const sets = [...(beside ? [beside] : []), ...found];
    const groups = sets.map((set) => session.groupsIn(set));
    const samples = session.need({
      id: this.ownId('samples'),
      command: 'slice',
      inputs: { genes: [] },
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
      ${beside ? select('Clinical column', choices, beside.id, (id) => session.choose('overviewColumn', id)) : nothing}
    </exprism-figure></div>`;
  }

  /** The same steps as the pages of these names run, where the clinical data allow them. */
  #followUps() {
    const { session } = this;
    if (session.columns.length === 0) return nothing;
    const commands = session.hasOutcome ? (['associate', 'survival'] as const) : (['associate'] as const);
    return html`<div class="findings">${commands.map((command) => this.#finding(command, this.shown({ command, groups: leadingGroups }), ' of the biclusters'))}</div>`;
  }
}

define('exprism-overview-view', OverviewView);
