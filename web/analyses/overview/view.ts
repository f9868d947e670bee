import { html, nothing } from 'lit';
import type { Finding, Findings } from '../../engine/generated/commands.ts';
import { counted } from '../../plot/words.ts';
import { figureOf, notesOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';
import { cardStyles, cardsOf } from './cards.ts';
import { findings as analysis } from './definition.ts';
import './finding-view.ts';
import { firstLookIn, firstLookOf } from './first-look.ts';
import './methods-view.ts';
import { patientTable } from './tables.ts';
import { isArtefact } from './words.ts';

const parts = [
  ['findings', 'Findings'],
  ['samples', 'Every sample'],
  ['methods', 'Method by method'],
] as const;

class OverviewView extends View {
  static override styles = [baseStyles, cardStyles];

  override render() {
    const { session } = this;
    const part = session.view.overviewPart ?? 'findings';
    const early = part === 'findings' ? firstLookIn(session, this.ownId('first-look')) : undefined;
    // The engine does one thing at a time, so the findings wait for the first look.
    const { shown, result, error } = early && !early.value ? { error: early.error } : this.shown(analysis);
    const open = result?.findings.find(({ naming }) => naming.name === session.view.finding);
    const content = () => {
      if (!shown || !result) return undefined;
      if (part === 'samples') return this.#samples(result);
      return open
        ? html`<exprism-finding .finding=${open} .result=${result}></exprism-finding>`
        : this.#list(shown, result);
    };
    const turnTo = (next: string) => {
      session.choose('finding', '');
      session.choose('overviewPart', next);
    };
    return html`<div class="stack">
      ${tabs('Part', parts, part, turnTo)}
      ${early?.value && !error ? firstLookOf(early.value) : nothing}
      ${part === 'methods' ? html`<exprism-overview-methods></exprism-overview-methods>` : this.outcome(error, content())}
    </div>`;
  }

  #list(shown: Shown, result: Findings) {
    const open = async ({ naming }: Finding) => {
      this.session.choose('finding', naming.name);
      await this.updateComplete;
      if (this.getBoundingClientRect().top < 0)
        this.renderRoot.querySelector('.tabs')?.scrollIntoView({ block: 'center' });
    };
    const cards = (wanted: boolean) =>
      cardsOf(
        result.findings.filter((finding) => isArtefact(finding) === wanted),
        result,
        open,
      );
    return html`
      <p class="finding">${shown.summary}</p>
      ${figureOf(shown.figure('cohort-map'))}
      ${cards(false)}
      ${result.findings.some(isArtefact) ? html`<h2>Likely artefacts</h2>${cards(true)}` : nothing}
      ${this.#key(result)}
      ${this.#quality()}
      ${notesOf(shown.notes)}`;
  }

  #key({ findings, outcome }: Findings) {
    const sentences = [
      findings.length > 0 && 'Each histogram shows the scores, with the members in colour.',
      findings.some(({ associations }) => associations.length > 0) &&
        'Clinical lines set the members against the rest.',
      outcome &&
        `HR is the hazard ratio for one standard deviation of the score (${outcome.label}, ${counted(outcome.events, 'event')}); it is called clear at a false discovery rate of 5%.`,
    ];
    return html`<p class="help">${sentences.filter(Boolean).join(' ')}</p>`;
  }

  #quality() {
    const { shown, error } = this.shown({ command: 'quality' });
    const open = html`<button class="quiet" aria-label="Open Quality" @click=${() => this.openPage('quality')}>Open →</button>`;
    return html`<section class="card stack tight">
      <div class="row spread"><h2>Quality</h2>${this.session.isEmbedded ? nothing : open}</div>
      ${this.outcome(error, shown && html`<p>${shown.summary}</p>`)}
    </section>`;
  }

  /** With the groups of every other analysis that the study holds, and those that the user kept. */
  #samples(result: Findings) {
    const { session } = this;
    const ids = session.study.analyses.filter(({ command }) => command !== analysis.command).map(({ id }) => id);
    const sets = session.groupSets.filter(
      ({ source }) => 'kept' in source || ('analysis' in source && ids.includes(source.analysis)),
    );
    const groups = sets.map((set) => session.groupsIn(set));
    const table = this.memo('patients', [result, ...groups], () => {
      const labels = sets.map(({ label }, index) => ({ label, groups: groups[index] ?? [] }));
      return patientTable(
        result,
        labels.filter((each) => each.groups.length > 0),
      );
    });
    return html`<exprism-table .table=${table} page-size="20"></exprism-table>`;
  }
}

define('exprism-overview-view', OverviewView);
