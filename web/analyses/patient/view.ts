import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Quality } from '../../engine/generated/commands.ts';
import type { Figure } from '../../plot/figure.ts';
import { counted } from '../../plot/words.ts';
import { errorOf, figureOf, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { decomposition } from '../decompose/definition.ts';
import { estimatesOf } from '../decompose/estimates.ts';
import { pathFigure } from '../decompose/path.ts';
import { profileFigure } from '../decompose/profile.ts';
import { pathOf } from '../decompose/queries.ts';
import { View } from '../kit/view.ts';
import { componentScatter } from '../quality/components.ts';
import { describeQuality, describeSubtype, membershipsTable, subtypeBars } from './figures.ts';

const mostFacts = 24;
const mostSuggestions = 30;

/** Low enough to print, and without handles to drag. */
const still = (figure: Figure): Figure => ({
  ...figure,
  draw: (frame) => figure.draw({ ...frame, height: frame.height ?? 260, select: undefined }),
});

export class PatientView extends View {
  static override properties = { typing: { state: true } };
  static override styles = [
    baseStyles,
    css`
      dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(110px, 1fr)); gap: 8px 16px; }
      dt, dd { overflow-wrap: anywhere; }
      .columns { grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr)); }
      .caution { white-space: normal; }
      footer { display: none; }
      @media print {
        .choosing { display: none; }
        footer { display: block; position: fixed; right: 0; bottom: 0; background: var(--paper); }
      }
    `,
  ];

  declare private typing: string | undefined;
  #selected: string | undefined;

  /** A single selected sample becomes the patient, so that a click in any view leads here. */
  override connectedCallback(): void {
    super.connectedCallback();
    const selected = this.nearestSession?.selection.samples;
    if (selected?.size === 1) this.#selected = [...selected][0];
  }

  override render() {
    return this.when({ command: 'quality' }, (quality) => {
      const index = Math.max(0, quality.samples.indexOf(this.#selected ?? this.session.view.patient ?? ''));
      const sample = quality.samples[index] ?? '';
      const subtypes = this.session.need({ command: 'subtypes' });
      const bars = this.memo('bars', [subtypes, index], () => subtypes && subtypeBars(subtypes, index));
      return html`
        ${this.#chooser(quality.samples, index)}
        <p class="caution"><b>For research use only.</b> Not for diagnosis or treatment. Every result here depends on
          the cohort of ${counted(quality.samples.length, 'sample')} that this one was analysed with.</p>
        <section class="card stack tight">
          <h2>${sample}</h2>
          <p class="finding">${subtypes ? describeSubtype(subtypes, index) : ''} ${describeQuality(quality, sample, index)}</p>
          ${this.#facts(index)}
        </section>
        <div class="columns">${figureOf(bars)}${this.#place(quality, sample)}</div>
        ${this.#decomposition(sample)}
        ${this.#memberships(sample, quality.samples.length)}
        <footer class="help">${sample} · research use only</footer>`;
    });
  }

  #chooser(samples: string[], index: number) {
    const show = (sample: string | undefined) => {
      this.typing = this.#selected = undefined;
      this.session.choose('patient', sample ?? '');
    };
    const wanted = this.typing?.trim().toLowerCase() ?? '';
    const matches = samples.filter((sample) => sample.toLowerCase().includes(wanted));
    const onInput = (event: Event) => {
      this.typing = typed(event);
    };
    const onChange = () =>
      matches.length > 0 && show(matches.find((sample) => sample.toLowerCase() === wanted) ?? matches[0]);
    return html`<div class="row choosing">
      <input type="search" list="samples" aria-label="Sample" autocomplete="off" .value=${live(this.typing ?? samples[index] ?? '')} @input=${onInput} @change=${onChange}>
      <datalist id="samples">${matches.slice(0, mostSuggestions).map((sample) => html`<option value=${sample}></option>`)}</datalist>
      <button ?disabled=${index === 0} @click=${() => show(samples[index - 1])}>Previous</button>
      <button ?disabled=${index === samples.length - 1} @click=${() => show(samples[index + 1])}>Next</button>
      <button class="primary" @click=${() => print()}>Print</button>
      <span class="help" role="status">${matches.length === 0 ? 'No sample has that name.' : ''}</span>
    </div>`;
  }

  #facts(index: number) {
    const clinical = this.session.need({ id: this.ownId('facts'), command: 'inspect' })?.clinical;
    const known = this.session.columns
      .map(({ name }) => [name, clinical?.[name]?.[index] ?? ''])
      .filter(([, value]) => value !== '');
    if (known.length === 0) return nothing;
    return html`<dl>${known.slice(0, mostFacts).map(([name, value]) => html`<div><dt class="help">${name}</dt><dd>${value}</dd></div>`)}</dl>`;
  }

  #place({ pca }: Quality, sample: string) {
    if (pca.components.length === 0) return nothing;
    const name = pca.effects[0]?.column;
    const colouredBy = name
      ? this.session.need({ id: this.ownId('colour'), command: 'sampleTrack', inputs: { name } })
      : undefined;
    return figureOf(
      this.memo('place', [pca, colouredBy, sample], () => ({
        ...still(componentScatter(pca, { colouredBy, named: [sample] })),
        title: 'Place in the cohort',
        caption: undefined,
      })),
    );
  }

  #decomposition(sample: string) {
    const { session } = this;
    const { value: result, error } = session.request(decomposition);
    if (error) return errorOf(`There is no decomposition. ${error.message}`);
    if (!result) return this.outcome(undefined, undefined);
    const profile = this.memo('profile', [result, sample], () => {
      const estimates = estimatesOf(result);
      return estimates && profileFigure(result, estimates, result.samples.indexOf(sample));
    });
    const path = this.when(pathOf(session, this.ownId('path'), sample, result.activities !== null), (value) =>
      figureOf(this.memo('path', [value], () => still(pathFigure(value, 0)))),
    );
    return [figureOf(profile), path];
  }

  #memberships(sample: string, cohortSize: number) {
    const sets = this.session.groupSets
      .filter(({ source }) => !('by' in source))
      .map((set) => ({ label: set.label, groups: this.session.groupsIn(set) }));
    const found = sets.flatMap(({ label, groups }) => (groups ? [{ label, groups }] : []));
    const lacking = sets.filter(({ groups }) => !groups).map(({ label }) => label);
    const table = this.memo('groups', [sample, ...sets.map(({ groups }) => groups)], () =>
      membershipsTable(sample, found, cohortSize),
    );
    return html`<exprism-table .table=${table} page-size="200" aria-busy=${lacking.length > 0 && this.session.runs.isBusy}></exprism-table>
      ${lacking.length > 0 ? html`<p class="help">No result yet from ${lacking.join(', ')}.</p>` : nothing}`;
  }
}

define('exprism-patient-view', PatientView);
